#pragma once

#include <string>

#include "piggyback/content/replay.hpp"

namespace piggyback::tests {

inline std::string released_path(const std::string& name) {
    return PIGGYBACK_TESTS_DIR "/release/1.0.0/" + name;
}

inline std::string released_file(const std::string& name) {
    return content::read_from_disk(released_path(name), content::kLargestReplay);
}

}  // namespace piggyback::tests
