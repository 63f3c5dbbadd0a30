#include "common/levels.hpp"

#include <spdlog/spdlog.h>

#include <filesystem>

#include "piggyback/content/tables.hpp"

namespace piggyback::apps {
namespace {

std::string asset_folder() {
    return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "share/piggyback";
}

}  // namespace

std::string campaign_folder() {
    return asset_folder() + "/levels";
}

content::SharedLevel open_dash(const std::string& folder) {
    auto dash = std::make_shared<content::Level>(content::load_dash(folder.empty() ? asset_folder() : folder));
    for (const std::string& warning : dash->problems) spdlog::warn("warning: {}", warning);
    return dash;
}

}  // namespace piggyback::apps
