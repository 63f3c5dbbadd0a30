#pragma once

#include <string>
#include <string_view>

namespace piggyback::content {

/// The first 16 hex digits of the SHA-256. These are stored, so it never changes.
std::string digest_of(std::string_view bytes);

}  // namespace piggyback::content
