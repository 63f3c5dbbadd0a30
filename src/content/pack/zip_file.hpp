// ZIP files, wholly in memory.
#pragma once

#include <map>
#include <string>

namespace piggyback::content {

/// Bytes by name.
using Entries = std::map<std::string, std::string>;

/// Names are in NFC, with "/" between folders. Folders, and what systems add for themselves, are left out. Throws
/// BadMap.
Entries read_zip(const std::string& bytes);
/// Throws BadMap for what `read_zip` would refuse as too large.
std::string write_zip(const Entries& entries);

}  // namespace piggyback::content
