#pragma once

#include <string_view>

#include "piggyback/client/news.hpp"

namespace piggyback::client {

/// As wire::MessageInfo::name.
std::string_view news_name(const News& news);
/// As wire::MessageInfo::lasts.
bool lasts(const News& news);

}  // namespace piggyback::client
