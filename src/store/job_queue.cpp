#include "piggyback/store/detail/job_queue.hpp"

#include <algorithm>
#include <utility>

#include "files.hpp"

namespace piggyback::store {

void JobQueue::add(std::string key, Job job) {
    {
        const std::scoped_lock lock(mutex_);
        const auto older = key.empty() ? waiting_.end() : std::ranges::find(waiting_, key, &Jobs::value_type::first);
        if (older != waiting_.end()) {
            older->second = std::move(job);
        } else {
            waiting_.emplace_back(std::move(key), std::move(job));
        }
    }
    on_change_();
}

Troubles JobQueue::sync() {
    std::unique_lock lock(mutex_);
    Jobs jobs = std::exchange(waiting_, {});
    lock.unlock();
    Troubles troubles;
    jobs.remove_if([&troubles](const Jobs::value_type& job) {
        try {
            job.second();
            return true;
        } catch (const std::exception& error) {
            if (troubles.empty()) troubles.push_back({Trouble::Kind::not_saved, cause_of(error)});
            return false;
        }
    });
    lock.lock();
    jobs.remove_if([this](const Jobs::value_type& job) {
        return !job.first.empty() && std::ranges::count(waiting_, job.first, &Jobs::value_type::first) > 0;
    });
    waiting_.splice(waiting_.begin(), jobs);
    return troubles;
}

}  // namespace piggyback::store
