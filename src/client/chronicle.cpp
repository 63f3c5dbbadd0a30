#include "chronicle.hpp"

#include <algorithm>

namespace piggyback::client {
namespace {

constexpr std::size_t kMostAhead = 64;

}  // namespace

void Chronicle::handle(const News& news, const wire::Seats& own) {
    if (const auto* level = std::get_if<SentLevel>(&news.content)) newest_level_ = *level;
    if (const auto* journal = std::get_if<wire::Journal>(&news.content)) on_journal(*journal);
    if (const auto* snapshot = std::get_if<wire::Snapshot>(&news.content)) {
        const sim::Step newest = !ahead_.empty() ? ahead_.back().world.step : settled_ ? settled_->world.step : -1;
        if (snapshot->world.step <= newest) return;
        if (snapshot->scene.level == 0) return close();
        ahead_.push_back(*snapshot);
        if (ahead_.size() > kMostAhead) ahead_.pop_front();
    }
    if (!level_.content && level_.serial == newest_level_.serial) level_ = newest_level_;
    settle(own);
}

void Chronicle::on_journal(const wire::Journal& journal) {
    if (journal.first == 0) {
        close();
        if (journal.level != level_.serial) level_ = {journal.level};
        reel_ = journal.reel;
        recording_ = {journal.seed};
        settled_.reset();
        has_played_ = is_closed_ = false;
    }
    if (journal.reel != reel_ || journal.first != std::ssize(recording_.deeds)) return;
    recording_.deeds.insert(recording_.deeds.end(), journal.deeds.begin(), journal.deeds.end());
}

void Chronicle::settle(const wire::Seats& own) {
    while (level_.content && !ahead_.empty()) {
        const wire::Mark mark = ahead_.front().mark;
        if (mark.reel > reel_ || (mark.reel == reel_ && mark.deeds > std::ssize(recording_.deeds))) return;
        wire::Snapshot snapshot = std::move(ahead_.front());
        ahead_.pop_front();
        if (mark.reel < reel_ || !sim::belongs_to(snapshot.world, level_.content->rules)) continue;
        const sim::World& world = settled_.emplace(std::move(snapshot)).world;
        const auto plays = [&](const sim::Player& player) {
            return player.presence == sim::Presence::here && std::ranges::count(own, player.id) > 0;
        };
        has_played_ = has_played_ || std::ranges::any_of(world.players, plays);
        if (world.cleared) close();
    }
}

void Chronicle::close() {
    if (!settled_ || !has_played_ || std::exchange(is_closed_, true)) return;
    const auto& [applied, world, ages, scene, mark] = *settled_;
    sim::Recording recording{
        recording_.seed, mark.ticks, {recording_.deeds.begin(), recording_.deeds.begin() + mark.deeds}};
    if (world.clock == 0 || recording.is_full() || (!world.cleared && !world.dash)) return;
    played_.push_back(content::conclude(level_.id, level_.content, std::move(recording), world));
}

}  // namespace piggyback::client
