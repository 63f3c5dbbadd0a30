#pragma once

#include <functional>
#include <string>
#include <thread>

#include "piggyback/server/server.hpp"

namespace piggyback::apps {

/// Reads a level, and again whenever any of its files is saved, on a thread of its own.
class LevelWatcher {
public:
    using Deliver = std::function<void(server::LevelFile)>;

    /// `is_playing` means that the party is already in this level, so even the first reading counts as an edit of it.
    LevelWatcher(std::string path, bool is_playing, Deliver deliver);

private:
    std::jthread thread_;
};

}  // namespace piggyback::apps
