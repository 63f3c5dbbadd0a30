#include <algorithm>

#include "hud/hud.hpp"
#include "text/standing_text.hpp"
#include "ui/player_badge.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

void build_roster(const Strings& strings, const Session& session, GameObject& board) {
    const wire::Roster& roster = session.client().roster();
    std::vector<wire::Member> people = session.people();
    std::ranges::copy(session.bots(), std::back_inserter(people));
    const int count = static_cast<int>(people.size());
    const int columns = std::clamp((count + 7) / 8, 1, 4);
    const int rows = std::clamp((count + columns - 1) / columns, 1, 16);
    // Hats need taller rows, which only the largest parties have no room for.
    const Vec2 cell{columns < 4 ? 380.0 : 300.0, rows <= 12 ? 44.0 : 37.0};
    const Vec2 size{std::max(columns * cell.x + 50, 420.0), rows * cell.y + 100};
    const double width = (size.x - 50) / columns;
    board.destroy_children();
    board.add_child("card").add<Panel>(size);
    const auto resting = std::ssize(roster.bench) + std::ranges::count(people, true, &wire::Member::sits_out);
    const auto watching = resting + std::ssize(roster.watchers);
    const std::string title =
        strings(watching == 0 ? "roster.title" : "roster.with_watchers", count - resting, watching);
    add_label(board, title, {0, 40 - size.y / 2}, {.size = 26, .max_width = size.x - 40});
    for (int i = 0; i < std::min(count, columns * rows); ++i) {
        const wire::Member& member = people[i];
        const int column = i / rows;
        const Vec2 at = Vec2{25 + column * width, 94 + i % rows * cell.y} - size / 2;
        add_player_badge(board, session, member.id, at + Vec2{18, 0});
        add_label(board, session.names().of(member.id), at + Vec2{42, 0},
                  {20, kInk, 0, width - (member.host ? 175 : 145)});
        if (member.host)
            board.add_child("crown", at + Vec2{width - 116, 0}).add<SpriteView>(Sprite{sheet::kIcons, kCrownIcon});
        add_label(board, standing_text(strings, roster, member), at + Vec2{width - 12, 0}, {17, kSoftInk, 1, 86});
    }
}

}  // namespace

/// Pings are asked for only while it is shown, to keep an idle party silent.
void add_roster(GameObject& hud, const Ui& ui, Session& session) {
    GameObject& holder = hud.add_child("roster");
    GameObject& board = holder.add_child("board");
    board.add<EachFrame>([&ui, &session, &board, ask_in = 0.0](double dt) mutable {
        build_roster(ui.strings(), session, board);
        ask_in -= dt;
        if (ask_in > 0) return;
        ask_in = 0.5;
        session.request(wire::RosterRequest{});
    });
    board.set_active(false);
    holder.add<EachFrame>([&ui, &board](double /*dt*/) { board.set_active(ui.is_held(Shortcut::roster)); });
}

}  // namespace piggyback::game
