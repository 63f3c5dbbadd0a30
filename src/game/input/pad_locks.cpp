#include "input/pad_locks.hpp"

#include <fmt/core.h>

namespace piggyback::game {

bool PadLocks::accepts(const platform::Event& event, bool has_focus) {
    if (const auto* removed = std::get_if<platform::PadRemoved>(&event)) locks_.erase(removed->pad);
    const auto* pad = std::get_if<platform::PadEvent>(&event);
    return pad == nullptr || locks_.contains(pad->pad) || (has_focus && acquire(pad->pad));
}

bool PadLocks::acquire(const std::string& pad) {
    try {
        store::FileLock lock(folder_ / fmt::format("piggyback-pad-{:x}.lock", std::hash<std::string>()(pad)));
        return lock.try_lock() && locks_.emplace(pad, std::move(lock)).second;
    } catch (const std::system_error&) {
        return true;  // with nowhere to keep a lock, the pad follows the focus
    }
}

}  // namespace piggyback::game
