#include <algorithm>
#include <array>
#include <utility>

#include "piggyback/client/detail/news_kinds.hpp"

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
        return !lasts(news) || &news != newest.at(news.content.index());
    };
    const auto middle = waiting.begin() + std::ssize(waiting) / 2;
    waiting.erase(std::remove_if(waiting.begin(), middle, is_replaceable), middle);
}

/// No part of a recording may be dropped, so consecutive parts are joined into one.
bool extend_recording(std::deque<News>& waiting, const wire::RecordingPart& more) {
    const auto last = std::find_if(waiting.rbegin(), waiting.rend(), is_one_of<wire::RecordingPart>);
    if (last == waiting.rend()) return false;
    auto& part = std::get<wire::RecordingPart>(last->content);
    if (part.recording_id() != more.recording_id() || part.first + std::ssize(part.events()) != more.first)
        return false;
    part.events().insert(part.events().end(), more.events().begin(), more.events().end());
    return true;
}

/// Drops the older Succession. The tables are sent only once, so the newer one takes them over.
void supersede(std::deque<News>& waiting, wire::Succession& newer) {
    const auto last = std::ranges::find_if(waiting, is_one_of<wire::Succession>);
    if (last == waiting.end()) return;
    std::optional<wire::PartyState>& older = std::get<wire::Succession>(last->content).party_state();
    if (older && newer.party_state() && newer.party_state()->tables.empty())
        newer.party_state()->tables = std::move(older->tables);
    waiting.erase(last);
}

}  // namespace

void Mailbox::put(News news) {
    const std::scoped_lock lock(mutex_);
    const auto* part = std::get_if<wire::RecordingPart>(&news.content);
    if (part != nullptr && extend_recording(waiting_, *part)) return;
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
