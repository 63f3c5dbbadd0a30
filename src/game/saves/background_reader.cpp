#include "saves/background_reader.hpp"

namespace piggyback::game {

void BackgroundReader::add(std::function<void()> task) {
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(task));
    woken_.notify_one();
}

void BackgroundReader::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (woken_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        const std::function<void()> task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        task();
        lock.lock();
    }
}

}  // namespace piggyback::game
