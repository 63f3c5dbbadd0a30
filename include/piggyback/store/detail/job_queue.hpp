#pragma once

#include <functional>
#include <list>
#include <mutex>
#include <string>

#include "piggyback/store/detail/troubles.hpp"

namespace piggyback::store {

/// Work on files, as part of a Writer, whose thread does it in order. Any thread may add to it, and none waits.
class JobQueue {
public:
    /// One that throws is tried again and again, and holds up no other. It must own all that it uses.
    using Job = std::function<void()>;

    explicit JobQueue(std::function<void()> on_change) : on_change_(std::move(on_change)) {}

    /// It replaces any job with the same key that is still to be done, unless the key is empty.
    void add(std::string key, Job job);

private:
    friend class Writer;
    using Jobs = std::list<std::pair<std::string, Job>>;

    Troubles sync();

    const std::function<void()> on_change_;
    std::mutex mutex_;
    Jobs waiting_;
};

}  // namespace piggyback::store
