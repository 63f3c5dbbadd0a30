#include "versus/cup_boards.hpp"

#include "draw/portrait.hpp"
#include "mode_view/credit_cards.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

/// A board has room for this many.
constexpr std::size_t kMostOnBoard = 16;

class EntrantPortrait : public Drawable {
public:
    EntrantPortrait(const Entrant& entrant, double size) : look_(entrant.look), is_bot_(entrant.is_bot), size_(size) {}

    void draw(Painter& painter) override {
        draw_portrait(painter, look_, place().position, size_);
        if (is_bot_) painter.sprite({.sheet = sheet::kRobot, .size = 0.7 * size_}, place(Vec2{-22, -9} * size_));
    }

private:
    sim::Look look_;
    bool is_bot_;
    double size_;
};

}  // namespace

std::vector<Entrant> cup_entrants(const Session& session) {
    std::vector<Entrant> entrants;
    for (const auto& [place, entry] : sim::standings_of(session.client().cup()))
        entrants.push_back(
            {session.look_of(entry->player), session.names().of(entry->player, entry->name), place, 0, entry->is_bot});
    return entrants;
}

void add_standings(GameObject& parent, const Strings& strings, const Session& session) {
    constexpr int kRows = 8;
    const sim::Cup& cup = session.client().cup();
    const std::vector<sim::CupPlace> places = sim::standings_of(cup);
    const std::vector<Entrant> entrants = cup_entrants(session);
    const int count = static_cast<int>(std::min(places.size(), kMostOnBoard));
    const int columns = count > kRows ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const Vec2 cell{columns == 1 ? 800.0 : 590.0, 68};
    const Vec2 size{columns * cell.x + 48, rows * cell.y + 112};
    add_card(parent, size, cup.needs_decider() ? strings("cup.level") : strings("cup.after", cup.played, cup.rounds));
    for (int index = 0; index < count; ++index) {
        const sim::CupEntry& entry = *places[index].entry;
        const int column = index / rows;
        GameObject& row = parent.add_child("row", Vec2{24 + column * cell.x, 122 + index % rows * cell.y} - size / 2);
        row.add_child("plate", {cell.x / 2, 0})
            .add<Panel>(cell - Vec2{10, 8}, PanelStyle{places[index].place == 1 ? kGlow : kPaper, 14, 2});
        add_label(row, std::to_string(places[index].place), {36, 0}, {26, kSoftInk});
        row.add_child("portrait", {94, 25}).add<EntrantPortrait>(entrants[index], 0.72);
        add_label(row, entrants[index].name, {132, 0}, {28, kInk, 0, cell.x - 310});
        if (entry.gained > 0) add_label(row, fmt::format("+{}", entry.gained), {cell.x - 112, 0}, {24, kSoftInk, 1});
        add_label(row, std::to_string(entry.points), {cell.x - 26, 0}, {38, kInk, 1, 76});
    }
}

void add_awards(GameObject& parent, const Strings& strings, const Session& session) {
    const std::vector<sim::CupPlace> places = sim::standings_of(session.client().cup());
    const std::vector<Entrant> entrants = cup_entrants(session);
    std::vector<sim::Feats> feats;
    for (std::size_t at = 0; at < std::min(places.size(), kMostOnBoard); ++at) feats.push_back(places[at].entry->feats);
    const std::vector<sim::Feat> awards = sim::awards_for(feats);
    const int count = static_cast<int>(awards.size());
    const int columns = count <= 4 ? 2 : count <= 9 ? 3 : 4;
    const int rows = (count + columns - 1) / columns;
    const Vec2 cell{columns == 4 ? 300.0 : 380.0, 136};
    const Vec2 size{columns * cell.x + 40, rows * cell.y + 110};
    add_card(parent, size, strings("cup.awards"));
    for (int index = 0; index < count; ++index) {
        const int line = index / columns;
        GameObject& tile =
            parent.add_child("award", Vec2{20 + index % columns * cell.x, 154 + line * cell.y} - size / 2);
        const double room = cell.x - 112;
        tile.add_child("plate", {cell.x / 2, 0})
            .add<Panel>(cell - Vec2{10, 10}, PanelStyle{places[index].place == 1 ? kGlow : kPaper, 16, 2});
        tile.add_child("portrait", {52, 36}).add<EntrantPortrait>(entrants[index], 1.1);
        add_label(tile, entrants[index].name, {98, -36}, {20, kSoftInk, 0, room});
        add_label(tile, strings(fmt::format("award.{}", static_cast<int>(awards[index]))), {98, -2},
                  {26, kInk, 0, room});
        add_label(tile, award_detail(strings, awards[index], feats[index].at(static_cast<std::size_t>(awards[index]))),
                  {98, 32}, {17, kSoftInk, 0, room});
    }
}

}  // namespace piggyback::game
