#include "draw/asset_file.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace piggyback::game {

std::string read_asset(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

}  // namespace piggyback::game
