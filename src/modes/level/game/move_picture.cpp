#include "move_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "draw/portrait.hpp"
#include "piggyback/platform/system.hpp"
#include "prop_art/prop_sheets.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kStageSize{96, 92};
constexpr double kCapHeight = 38;
constexpr double kCapGap = 7;
constexpr double kCapText = 20;
constexpr double kActorSize = 0.52;
constexpr double kActorHeight = kActorSize * sim::kBodyPixels;
constexpr double kSecondsOfAct = 1.8;

std::vector<Couch::Grip> grips_here(const Ui& ui, const Session* session) {
    std::vector<Couch::Grip> grips;
    for (int slot = 0; session != nullptr && slot < sim::kSlots; ++slot) {
        const sim::PlayerId id = session->id_at(slot);
        if (id != 0 && !session->client().roster().is_twin(id)) grips.push_back(ui.couch.grip_at(slot));
    }
    return grips.empty() ? std::vector{Couch::Grip::keyboard} : grips;
}

KeyCap cap_for(const Ui& ui, Couch::Grip grip, int bit) {
    using Grip = Couch::Grip;
    const store::Settings& settings = ui.settings();
    const auto key = static_cast<sim::Keys>(1 << bit);
    if (grip == Grip::pad || grip == Grip::phone) {
        if (key != sim::kJump) return {.arrow = key, .is_round = true};
        return {grip == Grip::pad ? platform::pad_label(settings.pad_buttons.at(bit)) : ui.text("keys.jump"), 0, true};
    }
    const bool is_left = grip == Grip::left_half || (grip == Grip::keyboard && key == sim::kJump);
    return {platform::key_label((is_left ? settings.left_keys : settings.right_keys).at(bit))};
}

void add_cap(std::vector<KeyCap>& caps, KeyCap cap) {
    if (std::ranges::count(caps, cap) == 0) caps.push_back(std::move(cap));
}

double width_of(Painter& painter, const KeyCap& cap) {
    return std::max(kCapHeight, std::round(painter.width(cap.label, kCapText)) + 20);
}

void draw_cap(Painter& painter, const KeyCap& cap, Vec2 middle, bool is_down) {
    middle.y += is_down ? 3 : 0;
    painter.panel({width_of(painter, cap), kCapHeight},
                  {is_down ? kGlow : kPaper, cap.is_round ? kCapHeight / 2 : 8, 2, is_down ? 1.0 : 4.0}, {middle});
    if (!cap.label.empty()) return painter.text(cap.label, {.size = kCapText}, {middle});
    painter.sprite({.sheet = sheet::kPointer,
                    .mirrored = (cap.arrow & (sim::kLeft | sim::kUp)) != 0,
                    .tint = kPeach,
                    .transposed = (cap.arrow & (sim::kUp | sim::kDown)) != 0,
                    .size = 0.9},
                   {middle});
}

/// `along` goes from 0 to 1 in the middle of each act.
void draw_act(Painter& painter, const MovePicture& picture, Vec2 floor, double along) {
    constexpr Sheet kDoor{"props/door", {120, 114}, 2, {60, 110}};
    constexpr Sheet kKey{"props/key", {76, 76}, 3, {38, 38}};
    constexpr Sheet kWagon{"props/wagon", {150, 120}, 3, {75, 120}};
    constexpr Sheet kLadder{"props/ladder", {50, 50}, 1, {25, 50}};
    const double way = picture.mirrored ? -1 : 1;
    const double arc = 4 * along * (1 - along);
    const auto actor = [&](sim::Look look, double x, double height) {
        draw_portrait(painter, {look.colour, 0}, floor + Vec2{way * x, -height}, kActorSize);
    };
    painter.fill(Area::around(floor + Vec2{0, 1}, {kStageSize.x - 16, 3}), kSoftInk);
    if (!picture.lesson) {
        painter.text(std::string(1 + static_cast<std::size_t>(along * 2.9), '.'), {.size = 34}, {floor + Vec2{0, -52}});
        return actor(picture.own, 0, 0);
    }
    switch (*picture.lesson) {
        case sim::Lesson::run:
            return actor(picture.own, -22 + 44 * along, 0);
        case sim::Lesson::jump:
            return actor(picture.own, -22 + 44 * along, 40 * arc);
        case sim::Lesson::ride:
            actor(picture.other, 16, 0);
            return actor(picture.own, -22 + 38 * along, kActorHeight * along + 28 * arc);
        case sim::Lesson::climb:
            for (const double rise : {0.0, 25.0, 50.0})
                painter.sprite({.sheet = kLadder, .size = 0.5}, {floor - Vec2{0, rise}});
            return actor(picture.own, 0, 44 * along);
        case sim::Lesson::door:
            painter.sprite({.sheet = kDoor, .frame = 1, .size = 0.56}, {floor});
            if (along < 0.9) actor(picture.own, 0, 4 * along);
            return;
        case sim::Lesson::hand_over:
            actor(picture.own, -15, 0);
            actor(picture.other, 15, 0);
            return painter.sprite({.sheet = kKey, .size = 0.45}, {floor + Vec2{-15 + 30 * along, -44 - 10 * arc}});
        case sim::Lesson::toss:
            actor(picture.own, -26, 0);
            return actor(picture.other, -26 + 54 * along, kActorHeight * (1 - along) + 34 * arc);
        case sim::Lesson::toss_up:
            actor(picture.own, 0, 0);
            return actor(picture.other, 0, kActorHeight + 24 * arc);
        case sim::Lesson::board:
            actor(picture.own, -28 + 36 * along, 36 * along + 16 * arc);
            return painter.sprite({.sheet = kWagon, .size = 0.42}, {floor + Vec2{12, 4}});
        case sim::Lesson::petrify:
            if (along < 0.5) return actor(picture.own, -22 + 44 * along, 40 * arc);
            return painter.sprite({.sheet = sheet::kStatue, .tint = body_color(picture.own), .size = kActorSize},
                                  {floor - Vec2{0, 40}});
        case sim::Lesson::dig:
            painter.fill(Area::around(floor + Vec2{0, 2}, {kStageSize.x - 16, 6}), kMint);
            actor(picture.other, -30 + 26 * std::min(1.6 * along, 1.0), 0);
            return actor(picture.own, 22, 0);
        case sim::Lesson::head:
            actor(picture.own, -18, 0);
            return painter.sprite({.sheet = sheet::kEgg, .size = 0.45},
                                  {floor + Vec2{-10 + 40 * along, -36 - 30 * arc}});
        case sim::Lesson::flip:
            painter.fill(Area::around(floor - Vec2{0, 69}, {kStageSize.x - 16, 3}), kSoftInk);
            return painter.sprite({.sheet = sheet::kPiggy, .tint = body_color(picture.own), .size = kActorSize},
                                  {.position = floor - Vec2{0, 68 * along}, .rotation = std::numbers::pi * along});
        case sim::Lesson::swap:
            actor(picture.own, -18, 0);
            actor(picture.other, 18, 0);
            return painter.sprite({.sheet = sheet::kOwnMark, .size = 0.9},
                                  {floor + Vec2{-18 + 36 * along, -34 - 10 * arc}});
    }
}

}  // namespace

std::vector<KeyCap> caps_for(const Ui& ui, const Session* session, sim::Keys keys) {
    std::vector<KeyCap> caps;
    for (const Couch::Grip grip : grips_here(ui, session)) {
        for (int bit = 0; bit < sim::kKeyCount; ++bit) {
            if ((keys >> bit & 1) != 0) add_cap(caps, cap_for(ui, grip, bit));
        }
    }
    return caps;
}

std::vector<KeyCap> swap_caps(const Ui& ui, const Session& session) {
    const Couch::Grip grip = grips_here(ui, &session).front();
    if (grip == Couch::Grip::phone) return {{ui.text("keys.swap"), 0, true}};
    if (grip == Couch::Grip::pad) return {{ui.shortcuts().button_label(Shortcut::swap), 0, true}};
    return {{ui.shortcuts().key_label(Shortcut::swap)}};
}

Vec2 size_of(Painter& painter, const MovePicture& picture) {
    Vec2 size = kStageSize + Vec2{picture.caps.empty() ? 0 : kCapGap, 0};
    for (const KeyCap& cap : picture.caps) size.x += width_of(painter, cap) + kCapGap;
    return size;
}

double acting_time(const Animation& animation) {
    return animation.is_reduced() ? 0.6 * kSecondsOfAct : animation.seconds();
}

void draw_move(Painter& painter, const MovePicture& picture, Vec2 middle, double time) {
    const Vec2 size = size_of(painter, picture);
    const double along = std::clamp(2 * std::fmod(time / kSecondsOfAct, 1) - 0.5, 0.0, 1.0);
    painter.panel(size, {kCream, 18, 2}, {middle});
    double x = middle.x - size.x / 2 + kStageSize.x;
    draw_act(painter, picture, {x - kStageSize.x / 2, middle.y + size.y / 2 - 12}, along);
    for (const KeyCap& cap : picture.caps) {
        draw_cap(painter, cap, {x + width_of(painter, cap) / 2, middle.y - 2}, along > 0 && along < 0.6);
        x += width_of(painter, cap) + kCapGap;
    }
}

}  // namespace piggyback::game
