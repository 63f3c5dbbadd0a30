#pragma once

#include <filesystem>

namespace piggyback::store {

/// Where a file that is to be passed on goes: the user's folder of downloads. If there is none, or the data folder is
/// not the usual one, it is "exported" in the data folder.
std::filesystem::path export_folder(const std::filesystem::path& data_folder);

}  // namespace piggyback::store
