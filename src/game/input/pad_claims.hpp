#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "piggyback/platform/events.hpp"
#include "piggyback/store/file_lock.hpp"

namespace piggyback::game {

/// Every window on the machine hears every pad. A pad belongs to the window that had the focus when it was first
/// used, and then works there with or without the focus, until it is unplugged or the window lets go.
class PadClaims {
public:
    /// The locks in `folder` make the claim known to other games.
    explicit PadClaims(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Whether this window should act on the event.
    bool accepts(const platform::Event& event, bool has_focus);
    void let_go() { claims_.clear(); }

private:
    bool claim(const std::string& pad);

    std::filesystem::path folder_;
    std::map<std::string, store::FileLock> claims_;
};

}  // namespace piggyback::game
