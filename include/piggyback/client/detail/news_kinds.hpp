#pragma once

#include <string_view>

#include "piggyback/client/news.hpp"

namespace piggyback::client {

/// Its name in the diagnostics; empty for what comes too often to be listed.
std::string_view news_name(const News& news);
/// Whether it gives a state and not an event, so that the mailbox must keep the newest of its kind.
bool lasts(const News& news);

}  // namespace piggyback::client
