#include "menus/level_tile.hpp"

#include "text/clock_text.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kPicture{172, 78};

}  // namespace

void LevelTile::draw(Painter& painter) {
    const Vec2 face = draw_background(painter);
    const Vec2 picture = face - Vec2{0, 11};
    painter.panel(kPicture + Vec2{4, 4}, {kMuted, 3, 2}, place(picture));
    if (thumbnail_) thumbnail_->draw(painter, place(picture).position);
    painter.text(options_.label, {16, kInk, 0.5, kPicture.x}, place(face + Vec2{0, 42}));
    if (!options_.is_cleared) return;
    const Vec2 corner = picture + Vec2{kPicture.x, -kPicture.y} / 2 + Vec2{-16, 15};
    const auto best = options_.times.find(options_.party_size());
    const double width = best != options_.times.end() ? 56 : 0;
    painter.panel({26 + width, 24}, {kPaper, 12, 2}, place(corner - Vec2{width / 2, 0}));
    painter.sprite({.sheet = sheet::kTick, .size = 0.7}, place(corner));
    if (width > 0) painter.text(clock_text(best->second, true), {15, kInk, 1, width}, place(corner - Vec2{13, 0}));
}

void LevelTile::load(const content::SharedLevel& level, const WorldServices& services) {
    is_loaded_ = true;
    if (!level) return;
    thumbnail_.emplace(services, id(), level, kPicture);
    options_.label += "  " + level->title(ui().strings().language());
}

std::string LevelTile::times_text() const {
    if (options_.times.empty()) return ui().text(options_.is_cleared ? "levels.no_time" : "levels.not_cleared");
    std::string text = ui().text("levels.best_times");
    for (const auto& [players, steps] : options_.times) {
        text += "    " + ui().text(players == 1 ? "levels.alone" : "levels.of_party", clock_text(steps, true), players);
    }
    return text;
}

}  // namespace piggyback::game
