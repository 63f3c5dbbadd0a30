#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "saves/answer.hpp"

namespace piggyback::game {

/// Reads files for the menus, in order, on a thread of its own.
class BackgroundReader {
public:
    /// `work` must own all that it uses. It is left out if the answer has been dropped by its turn.
    template <typename Work>
    Awaited<std::invoke_result_t<Work>> ask(Work work) {
        auto answer = std::make_shared<Answer<std::invoke_result_t<Work>>>();
        add([wanted = std::weak_ptr(answer), held = std::move(work)] {
            const auto still_wanted = wanted.lock();
            try {
                if (still_wanted) still_wanted->finish(held());
            } catch (const std::runtime_error&) {
                still_wanted->finish(std::nullopt);
            }
        });
        return answer;
    }

private:
    void add(std::function<void()> task);
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::deque<std::function<void()>> waiting_;
    /// Starts with the first question.
    std::jthread thread_;
};

}  // namespace piggyback::game
