#pragma once

#include <atomic>
#include <memory>
#include <optional>

namespace piggyback::game {

/// What another thread is working out. Unlike a future, it can be dropped or looked at without waiting.
template <typename Value>
class Answer {
public:
    bool is_done() const { return is_done_; }
    /// Null until it is done, and for good if the work failed.
    const Value* value() const { return is_done_ && value_ ? &*value_ : nullptr; }

    /// Called once, by the other thread.
    void finish(std::optional<Value> value) {
        value_ = std::move(value);
        is_done_ = true;
    }

private:
    std::optional<Value> value_;
    std::atomic<bool> is_done_ = false;
};

template <typename Value>
using Awaited = std::shared_ptr<const Answer<Value>>;

}  // namespace piggyback::game
