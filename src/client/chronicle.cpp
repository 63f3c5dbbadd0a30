#include "chronicle.hpp"

#include <algorithm>

namespace piggyback::client {
namespace {

constexpr std::size_t kMostAhead = 64;

}  // namespace

sim::Recording Chronicle::Chapter::settled_part() const {
    const wire::Mark mark = settled.value().mark;
    return {recording.seed, mark.ticks, {recording.deeds.begin(), recording.deeds.begin() + mark.deeds}};
}

void Chronicle::handle(const News& news, const wire::Seats& own) {
    if (std::holds_alternative<wire::LoginResponse>(news.content)) {
        // Each connection is sent everything anew, and may be to another server with other numbers.
        begin({});
        newest_level_ = {};
        newest_step_ = -1;
        ahead_.clear();
    }
    if (const auto* level = std::get_if<SentLevel>(&news.content)) newest_level_ = *level;
    if (const auto* journal = std::get_if<wire::Journal>(&news.content)) on_journal(*journal);
    if (const auto* snapshot = std::get_if<wire::Snapshot>(&news.content)) on_snapshot(*snapshot);
    if (!present_.level.content && present_.level.serial == newest_level_.serial) present_.level = newest_level_;
    settle(own);
}

void Chronicle::begin(Chapter chapter) {
    if (present_.settled) earlier_ = std::move(present_);
    present_ = std::move(chapter);
}

void Chronicle::on_snapshot(const wire::Snapshot& snapshot) {
    if (snapshot.world.step <= newest_step_) return;
    newest_step_ = snapshot.world.step;
    if (snapshot.scene.level != 0) {
        ahead_.push_back(snapshot);
        if (ahead_.size() > kMostAhead) ahead_.pop_front();
        return;
    }
    ahead_.clear();
    close();
    // The recording of a level may have overtaken the playground's last snapshot.
    (present_.settled || present_.reel < 0 ? present_ : earlier_) = {.settled = snapshot};
}

void Chronicle::on_journal(const wire::Journal& journal) {
    if (journal.first == 0) {
        const SentLevel level = journal.level == present_.level.serial ? present_.level : SentLevel{journal.level};
        begin({level, journal.reel, {journal.seed}});
        const bool goes_on = earlier_.level.content && earlier_.recording.seed == journal.seed;
        if (goes_on) {
            present_.has_played = earlier_.has_played;
            present_.is_closed = earlier_.is_closed;
        } else {
            close(earlier_);
        }
    }
    std::vector<sim::Deed>& deeds = present_.recording.deeds;
    if (journal.reel != present_.reel || journal.first != std::ssize(deeds)) return;
    deeds.insert(deeds.end(), journal.deeds.begin(), journal.deeds.end());
}

void Chronicle::settle(const wire::Seats& own) {
    while (present_.level.content && !ahead_.empty()) {
        const wire::Mark mark = ahead_.front().mark;
        const bool is_present = mark.reel == present_.reel;
        if (mark.reel > present_.reel || (is_present && mark.deeds > std::ssize(present_.recording.deeds))) return;
        wire::Snapshot snapshot = std::move(ahead_.front());
        ahead_.pop_front();
        if (!is_present || mark.ticks < 0 || !sim::belongs_to(snapshot.world, present_.level.content->rules)) continue;
        const sim::World& world = present_.settled.emplace(std::move(snapshot)).world;
        const auto plays = [&](const sim::Player& player) {
            return player.presence == sim::Presence::here && std::ranges::count(own, player.id) > 0;
        };
        present_.has_played = present_.has_played || std::ranges::any_of(world.players, plays);
        if (world.cleared) close(present_);
    }
}

void Chronicle::close(Chapter& chapter) {
    if (!chapter.settled || !chapter.has_played || std::exchange(chapter.is_closed, true)) return;
    const sim::World& world = chapter.settled->world;
    sim::Recording recording = chapter.settled_part();
    if (world.clock == 0 || recording.is_full() || (!world.cleared && !world.dash)) return;
    played_.push_back(content::conclude(chapter.level.id, chapter.level.content, std::move(recording), world));
}

wire::Legacy Chronicle::legacy() const {
    const Chapter& chapter = present_.settled ? present_ : earlier_;
    wire::Legacy legacy{.snapshot = chapter.settled.value(), .recording = chapter.settled_part()};
    if (const content::SharedLevel& level = chapter.level.content) {
        legacy.level = {chapter.level.id, level->bundle.map, level->bundle.files};
    }
    return legacy;
}

}  // namespace piggyback::client
