#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "piggyback/platform/events.hpp"
#include "piggyback/store/file_lock.hpp"

namespace piggyback::game {

/// Every window on the machine hears every pad. A pad belongs to the window that had the focus when it was first
/// used, and then works there with or without the focus, until it is unplugged or the window releases it.
class PadLocks {
public:
    /// The locks in `folder` tell other processes which pads are taken.
    explicit PadLocks(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Whether this window should act on the event.
    bool accepts(const platform::Event& event, bool has_focus);
    void release_all() { locks_.clear(); }

private:
    bool acquire(const std::string& pad);

    std::filesystem::path folder_;
    std::map<std::string, store::FileLock> locks_;
};

}  // namespace piggyback::game
