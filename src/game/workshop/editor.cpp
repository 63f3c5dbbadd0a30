#include "workshop/editor.hpp"

#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

/// A cursor is sent no more often than the first, and for newcomers no less often than the second.
constexpr Time kShortestCursorGap = 15ms;
constexpr Time kLongestCursorGap = 1s;
constexpr Time kBetweenRefusals = 3s;

}  // namespace

Editor::Editor(Session& party, Ui& interface, Toasts& notices, const std::string& stock, scene::Camera& world_camera,
               const scene::Camera& interface_camera)
    : session(party),
      ui(interface),
      toasts(notices),
      shown(party.client().workshop(), std::bind_front(&Editor::send, this), stock),
      palette(stock),
      camera(shown, world_camera, interface_camera) {
    // An arena grows with its party, so only the largest shows all of it.
    shown.party_size =
        std::clamp(is_arena() ? sim::kMaxPlayers : session.willing_count(), sim::kSmallestParty, shown.largest_party());
    camera.reset();
}

void Editor::send(const edit::Changes& changes) {
    if (changes.empty()) return;
    const bool is_full =
        std::holds_alternative<edit::Add>(changes.front()) && std::ssize(shown.draft().objects) >= sim::kMostProps;
    const auto* paint = std::get_if<edit::Paint>(&changes.front());
    const bool cannot_paint = paint != nullptr && paint->tile == edit::kGround && !shown.draft().takes_ground;
    if (!is_locked_out() && !is_full && !cannot_paint) return session.visit.edit(changes);
    if (refused_at_ && ui.now() - *refused_at_ < kBetweenRefusals) return;
    refused_at_ = ui.now();
    toasts.post(ui.text(is_locked_out() ? "build.locked_out"
                        : is_full       ? "build.full"
                                        : "build.no_ground",
                        sim::kMostProps));
}

BuildCursor& Editor::cursor_of(const Couch::Device& device) {
    if (!cursors.contains(device)) {
        const auto play_sound = [this](const char* sound) { ui.play(sound); };
        // Side by side, so that each can be told from the rest.
        const Vec2 at{static_cast<double>(cursors.size() % 8) * 90 - 300, -60};
        cursors.emplace(
            device,
            BuildCursor{.builder = {shown, palette, play_sound}, .at = at, .is_mouse = device == Couch::kKeyboard});
        const std::vector<int> slots = ui.couch.slots_of(device);
        cursors.at(device).id = slots.empty() ? 0 : session.id_at(slots.front());
        aim(cursors.at(device));
    }
    return cursors.at(device);
}

void Editor::aim(BuildCursor& cursor) const {
    cursor.builder.point(camera.to_draft(cursor.at), camera.dot());
}

void Editor::seat_cursors() {
    for (int slot = 0; slot < session.slots(); ++slot) {
        const Couch::Device& device = ui.couch.device_at(slot);
        if (ui.couch.grip_at(slot) == Couch::Grip::pad || Couch::is_phone(device)) cursor_of(device);
    }
    for (auto& [device, cursor] : cursors) {
        const std::vector<int> slots = ui.couch.slots_of(device);
        const sim::PlayerId id = slots.empty() ? 0 : session.id_at(slots.front());
        if (id != cursor.id && is_trying(cursor)) try_out.take_out(cursor.id);
        cursor.id = id;
    }
    std::erase_if(cursors, [this](const auto& entry) { return !entry.second.is_mouse && !ui.couch.has(entry.first); });
    shown.owner = session.id_at(ui.couch.first_slot());
}

Vec2 Editor::feet_of(const sim::Player& player) const {
    const sim::Box& view = try_out.level()->rules.view;
    return Vec2{sim::to_pixels(player.box().middle_x()), sim::to_pixels(player.y - view.bottom)} /
           shown.map().pixels_per_unit();
}

sim::Box Editor::box_at(Vec2 feet) const {
    const sim::Box& view = try_out.level()->rules.view;
    const Vec2 at = shown.bounds().grown(10 * kTileUnits).nearest(feet) * shown.map().pixels_per_unit() * sim::kPixel;
    const auto x = static_cast<sim::Length>(std::lround(at.x)) - sim::kBodySize / 2;
    const auto y = static_cast<sim::Length>(std::lround(at.y)) + view.bottom;
    return {x, y, x + sim::kBodySize, y + sim::kBodySize};
}

void Editor::toggle_trying(BuildCursor& cursor, bool at_cursor) {
    if (const sim::Player* piglet = try_out.steered_by(cursor.id)) {
        if (!cursor.is_mouse) cursor.at = camera.free_screen().nearest(camera.to_screen(feet_of(*piglet)));
        try_out.take_out(cursor.id);
        return ui.play("build_undo");
    }
    try_out.set_level(shown.build_now(), shown.party_size);
    if (cursor.id == 0 || !try_out.level()) return toasts.post(ui.text("build.cannot_try"));
    cursor.builder.release();
    cursor.builder.select(0);
    cursor.held.clear();
    shows_all_props = false;
    Vec2 feet = cursor.builder.at() - Vec2{0, kTileUnits / 2};
    if (shown.is_ground(feet)) feet.y = shown.floor_at(feet, 0).value_or(feet.y);
    at_cursor = at_cursor && shown.bounds().overlaps({feet, feet});
    try_out.drop_in(cursor.id, at_cursor ? std::optional(box_at(feet)) : std::nullopt);
    ui.play("jump");
}

void Editor::steer() {
    const sim::SlotKeys keys = ui.couch.keys();
    for (const auto& [device, cursor] : cursors) {
        if (const std::optional<int> slot = session.slot_of(cursor.id))
            try_out.steer(cursor.id, keys.at(*slot), ui.is_held(Shortcut::both));
    }
}

void Editor::play(const BuildCursor& cursor) {
    session.propose(session.slot_of(cursor.id).value_or(ui.slot()), {wire::Motion::level, content::kTrialId});
}

void Editor::follow_friends() {
    for (sim::PlayerId id = 1; id <= sim::kMaxPlayers; ++id) {
        if (try_out.steered_by(id) != nullptr) continue;
        const auto found = shared().cursors().find(id);
        if (found == shared().cursors().end() || !found->second.is_trying || !try_out.level()) {
            try_out.take_out(id);
            continue;
        }
        const wire::Cursor& cursor = found->second;
        const sim::Box box = box_at({1.0 * cursor.x, 1.0 * cursor.y});
        try_out.follow({.id = id, .x = box.left, .y = box.bottom, .vy = cursor.vy, .held = cursor.keys});
    }
}

void Editor::tell_friends(BuildCursor& cursor) {
    const sim::Player* piglet = is_trying(cursor) ? try_out.world().find(cursor.id) : nullptr;
    const Vec2 at = piglet != nullptr ? feet_of(*piglet) : cursor.builder.at();
    const wire::Cursor now{.id = cursor.id,
                           .x = static_cast<int>(std::lround(at.x)),
                           .y = static_cast<int>(std::ceil(at.y)),
                           .selected = cursor.builder.selected(),
                           .is_trying = piglet != nullptr,
                           .keys = piglet != nullptr ? piglet->held : sim::Keys{},
                           .vy = piglet != nullptr ? piglet->vy : 0};
    if (cursor.id == 0 || ui.now() - cursor.told_at < (now == cursor.told ? kLongestCursorGap : kShortestCursorGap))
        return;
    cursor.told_at = ui.now();
    session.request(cursor.told = now);
}

void Editor::update(double dt) {
    seat_cursors();
    shown.is_read_only = is_locked_out();
    shown.update(ui.now());
    try_out.set_level(shown.level(), shown.party_size);
    follow_friends();
    steer();
    try_out.advance(dt);
    if (try_out.world().cleared) {
        if (try_out.has_own()) toasts.post(ui.text("build.tried"), 6);
        if (try_out.has_own()) ui.play("cleared");
        for (sim::PlayerId id = 1; id <= sim::kMaxPlayers; ++id) try_out.take_out(id);
    }
    for (const auto& [device, cursor] : cursors) {
        if (const sim::Player* piglet = try_out.steered_by(cursor.id)) camera.keep_in_sight(feet_of(*piglet), dt);
    }
    camera.aim();
    for (auto& [device, cursor] : cursors) {
        aim(cursor);
        tell_friends(cursor);
    }
}

void Editor::suspend() {
    for (auto& [device, cursor] : cursors) {
        cursor.builder.release();
        cursor.held.clear();
        cursor.slides = false;
    }
    try_out = {};
    shows_all_props = false;
}

}  // namespace piggyback::game
