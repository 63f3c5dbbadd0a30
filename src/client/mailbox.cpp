#include <algorithm>
#include <array>
#include <utility>

#include "piggyback/client/news.hpp"

namespace piggyback::client {
namespace {

constexpr std::size_t kMostWaiting = 512;

template <typename... Kinds>
bool is_one_of(const News& news) {
    return (std::holds_alternative<Kinds>(news.content) || ...);
}

/// The newest news of each lasting kind stays, however old it is.
void forget_older_half(std::deque<News>& waiting) {
    std::array<const News*, std::variant_size_v<decltype(News::content)>> newest{};
    for (const News& news : waiting) newest.at(news.content.index()) = &news;
    const auto is_replaceable = [&](const News& news) {
        const bool lasts =
            is_one_of<wire::LoginResponse, wire::Roster, wire::Status, SentLevel, wire::Journal, wire::Succession>(
                news);
        return !lasts || &news != newest.at(news.content.index());
    };
    const auto middle = waiting.begin() + std::ssize(waiting) / 2;
    waiting.erase(std::remove_if(waiting.begin(), middle, is_replaceable), middle);
}

/// No part of a recording makes up for another, so they wait as one.
bool extend_journal(std::deque<News>& waiting, const wire::Journal& more) {
    const auto last = std::find_if(waiting.rbegin(), waiting.rend(), is_one_of<wire::Journal>);
    if (last == waiting.rend()) return false;
    auto& journal = std::get<wire::Journal>(last->content);
    if (journal.reel != more.reel || journal.first + std::ssize(journal.deeds) != more.first) return false;
    journal.deeds.insert(journal.deeds.end(), more.deeds.begin(), more.deeds.end());
    return true;
}

/// The tables come only once, and so pass from the older to the newer.
void supersede(std::deque<News>& waiting, wire::Succession& newer) {
    const auto last = std::ranges::find_if(waiting, is_one_of<wire::Succession>);
    if (last == waiting.end()) return;
    std::optional<wire::Estate>& older = std::get<wire::Succession>(last->content).estate;
    if (older && newer.estate && newer.estate->tables.empty()) newer.estate->tables = std::move(older->tables);
    waiting.erase(last);
}

}  // namespace

void Mailbox::put(News news) {
    const std::scoped_lock lock(mutex_);
    const auto* journal = std::get_if<wire::Journal>(&news.content);
    if (journal != nullptr && extend_journal(waiting_, *journal)) return;
    if (auto* succession = std::get_if<wire::Succession>(&news.content)) supersede(waiting_, *succession);
    if (is_one_of<SentReplay>(news)) std::erase_if(waiting_, is_one_of<SentReplay>);
    if (is_one_of<SentLevel>(news)) std::erase_if(waiting_, is_one_of<SentLevel, Download>);
    if (waiting_.size() == kMostWaiting) forget_older_half(waiting_);
    waiting_.push_back(std::move(news));
}

std::deque<News> Mailbox::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(waiting_, {});
}

}  // namespace piggyback::client
