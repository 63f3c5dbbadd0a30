#include "versus/wins.hpp"

#include "piggyback/content/detail/modes.hpp"
#include "piggyback/sim/detail/versus.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/widgets.hpp"
#include "versus/teams.hpp"

namespace piggyback::game {

std::vector<store::Finish> finishes_of(const Session& session, const content::Level& level, const sim::World& world) {
    std::vector<store::Finish> finishes;
    const auto add = [&](sim::PlayerId id, store::Finish finish) {
        const wire::Member* member = session.client().member(id);
        finish.name = session.names().of(id);
        if (member != nullptr && member->skill == 0) finishes.push_back(std::move(finish));
    };
    const std::vector<sim::Placing> placings = sim::outcome_of(world, level.rules).placings;
    const std::string game(content::mode_of(level).name);
    const std::string key = fmt::format("{} {:x} {}", game, world.mode_state[sim::versus::kSeedSlot], world.clock);
    const bool is_draw = std::ranges::all_of(placings, [](const sim::Placing& placing) { return placing.place == 1; });
    for (const sim::Placing& placing : placings)
        add(placing.player, {key, "", game, false, placing.place == 1 && !is_draw});
    const sim::Cup& cup = session.client().cup();
    for (const auto& [place, entry] : sim::standings_of(cup)) {
        if (cup.is_over) add(entry->player, {fmt::format("cup {:x}", cup.key), "", cup.id, true, place == 1});
    }
    return finishes;
}

RecordsTab wins_tab(const Strings& strings, const store::BufferedRecords& records) {
    const auto build_row = [&strings](std::size_t rank, const store::WinCount& count, GameObject& row) {
        add_label(row, std::to_string(rank), {-476, 0}, {22, kSoftInk, 1});
        add_label(row, wire::printable(count.name, wire::kChatLimit), {-450, 0}, {24, kInk, 0, 380});
        if (count.cups > 0) {
            row.add_child("cup", {-20, 18}).add<SpriteView>(Sprite{.sheet = sheet::kCup, .size = 0.38});
            add_label(row, fmt::format("× {}", count.cups), {8, 0}, {24, kInk, 0, 110});
        }
        add_label(row, strings("records.rounds_won", count.rounds_won, count.rounds), {490, 0}, {22, kInk, 1, 350});
    };
    const auto build = [&records, build_row](GameObject& /*page*/) {
        std::vector<PagedList::Row> rows;
        for (const store::WinCount& count : records.win_counts())
            rows.push_back({fmt::format("winner {}", rows.size()), count.name,
                            std::bind_front(build_row, rows.size() + 1, count)});
        return [rows] { return rows; };
    };
    return {"records.wins", "records.no_wins", false, build};
}

}  // namespace piggyback::game
