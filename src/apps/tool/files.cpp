#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "commands.hpp"
#include "common/levels.hpp"

namespace piggyback::apps {

std::string path_of_level(const std::string& name, const std::vector<std::string>& campaign) {
    return std::ranges::count(campaign, name) > 0 ? content::campaign_path(campaign_folder(), name) : name;
}

void write_file(const std::string& path, const std::string& bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes << std::flush)) throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

}  // namespace piggyback::apps
