#include <algorithm>
#include <utility>

#include "piggyback/client/news.hpp"

namespace piggyback::client {
namespace {

constexpr std::size_t kMostWaiting = 512;

/// Only the login's answer and the newest roster are beyond repair by later news.
void forget_older_half(std::deque<News>& waiting) {
    const auto middle = waiting.begin() + std::ssize(waiting) / 2;
    const auto is_roster = [](const News& news) { return std::holds_alternative<wire::Roster>(news.content); };
    const auto last_roster = std::find_if(waiting.rbegin(), waiting.rend(), is_roster);
    const News* kept_roster = last_roster == waiting.rend() ? nullptr : &*last_roster;
    const auto is_replaceable = [&](const News& news) {
        return &news != kept_roster && !std::holds_alternative<wire::LoginResponse>(news.content);
    };
    waiting.erase(std::remove_if(waiting.begin(), middle, is_replaceable), middle);
}

}  // namespace

void Mailbox::put(News news) {
    const std::scoped_lock lock(mutex_);
    if (waiting_.size() == kMostWaiting) forget_older_half(waiting_);
    waiting_.push_back(std::move(news));
}

std::deque<News> Mailbox::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(waiting_, {});
}

}  // namespace piggyback::client
