#include "common/levels.hpp"

#include <filesystem>

namespace piggyback::apps {

std::string campaign_folder() {
    return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "share/piggyback/levels";
}

}  // namespace piggyback::apps
