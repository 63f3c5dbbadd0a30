#include <cerrno>
#include <fstream>
#include <system_error>

#include "commands.hpp"

namespace piggyback::apps {

void write_file(const std::string& path, const std::string& bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes << std::flush)) throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

}  // namespace piggyback::apps
