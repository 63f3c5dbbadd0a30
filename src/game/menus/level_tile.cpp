#include "menus/level_tile.hpp"

#include "mode_view/mode_view.hpp"
#include "text/clock_text.hpp"
#include "world/campaign_art.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kPicture{260, 156};

}  // namespace

LevelTile::LevelTile(const LevelPicker& picker, std::string id, int number, std::function<bool(Command)> on_command)
    : Widget(picker.ui, kSize),
      picker_(picker),
      id_(std::move(id)),
      number_(number),
      on_command_(std::move(on_command)) {
    const Strings& strings = ui().strings();
    const ModeEntry* mode = find_mode_entry(id_);
    title_ = mode != nullptr ? mode->title(strings) : picker.levels.heading(id_).title(strings.language());
    if (title_.empty()) title_ = picker.levels.place_name(strings, id_);
    par_ = picker.levels.heading(id_).par();
}

void LevelTile::update(double /*dt*/) {
    if (is_loaded_) who_must_update_ = picker_.who_must_update(id_);
}

void LevelTile::draw(Painter& painter) {
    const Vec2 face = draw_background(painter);
    const Vec2 picture = face + Vec2{0, (kPicture.y - kSize.y) / 2 + 12};
    painter.panel(kPicture + Vec2{4, 4}, {kMuted, 3, 2}, place(picture));
    if (thumbnail_) thumbnail_->draw(painter, place(picture).position);
    const Vec2 corner = picture - kPicture / 2 + Vec2{24, 24};
    painter.panel({36, 36}, {kCream, 18, 2}, place(corner));
    painter.text(std::to_string(number_), {22, kInk, 0.5, 30}, place(corner));
    painter.text(title_, {25, kInk, 0.5, kPicture.x}, place(face + Vec2{0, 19}));
    if (const LevelProgress* progress = picker_.progress.find(id_)) draw_progress(painter, face, *progress);
    if (!who_must_update_) return;
    painter.panel(kSize - Vec2{6, 6}, {kMuted, 13, 0}, place(face), has_focus() ? 0.55 : 0.75);
    painter.sprite({.sheet = sheet::kIcons, .frame = kLockIcon, .size = 2}, place(picture));
}

void LevelTile::draw_progress(Painter& painter, Vec2 face, const LevelProgress& progress) const {
    painter.panel({kPicture.x + 4, 122}, {kPaper, 10, 2}, place(face + Vec2{0, 103}));
    Vec2 at = face + Vec2{26 - kPicture.x / 2, 65};
    const auto draw_line = [&](bool is_done, Badge done, Badge undone, const std::string& text) {
        painter.sprite(badge_sprite(is_done ? done : undone, 0.8), place(at));
        painter.text(text, {21, is_done ? kInk : kSoftInk, 0, kPicture.x - 60}, place(at + Vec2{26, 0}));
        at.y += 38;
    };
    const std::optional<sim::Step> best = progress.best();
    draw_line(progress.is_cleared, Badge::cleared, Badge::not_cleared,
              best ? ui().text("levels.best", clock_text(*best, true))
                   : ui().text(progress.is_cleared ? "levels.cleared" : "levels.not_cleared"));
    draw_line(progress.has_beaten_par, Badge::par_beaten, Badge::par_unbeaten,
              par_ ? ui().text("levels.par", clock_text(*par_, false)) : ui().text("levels.no_par"));
    draw_line(progress.has_truffle, Badge::truffle, Badge::truffle_missing,
              ui().text(progress.has_truffle ? "levels.truffle" : "levels.no_truffle"));
}

void LevelTile::load() {
    is_loaded_ = true;
    if (const content::SharedLevel& level = picker_.levels.level(id_))
        thumbnail_.emplace(picker_.services, id_, level, kPicture);
}

std::string LevelTile::detail() const {
    if (who_must_update_) return ui().text("levels.must_update", *who_must_update_);
    const LevelProgress* progress = picker_.progress.find(id_);
    if (progress == nullptr || progress->times.empty()) return "";
    std::string text = ui().text("levels.best_times");
    for (const auto& [players, steps] : progress->times) {
        text += "    " + ui().text(players == 1 ? "levels.alone" : "levels.of_party", clock_text(steps, true), players);
    }
    return text;
}

}  // namespace piggyback::game
