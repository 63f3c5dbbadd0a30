// A double-click has no terminal, so the game says why it failed in a file and in a box.
#pragma once

#include <filesystem>

#include "common/program.hpp"

namespace piggyback::apps {

struct Audience {
    /// Empty until the flags have been read.
    std::filesystem::path data_folder;
    /// A script would hang on a box, so only a start at the title screen is taken for a person's.
    bool is_person = false;
};

void tell(const Audience& audience, const Failure& failure);

}  // namespace piggyback::apps
