#include "input/pad_claims.hpp"

#include <fmt/core.h>

namespace piggyback::game {

bool PadClaims::accepts(const platform::Event& event, bool has_focus) {
    if (const auto* removed = std::get_if<platform::PadRemoved>(&event)) claims_.erase(removed->pad);
    const auto* pad = std::get_if<platform::PadEvent>(&event);
    return pad == nullptr || claims_.contains(pad->pad) || (has_focus && claim(pad->pad));
}

bool PadClaims::claim(const std::string& pad) {
    try {
        store::FileLock lock(folder_ / fmt::format("piggyback-pad-{:x}.lock", std::hash<std::string>()(pad)));
        return lock.try_lock() && claims_.emplace(pad, std::move(lock)).second;
    } catch (const std::system_error&) {
        return true;  // with nowhere to keep a lock, the pad follows the focus
    }
}

}  // namespace piggyback::game
