#include "world/characters_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "draw/pane.hpp"
#include "draw/portrait.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "session/session.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr double kMarkWidth = 24;
constexpr Vec2 kOverHead{0, -72};
constexpr double kOverSharedKeys = -98;
constexpr Vec2 kAcrossFeet{0, -6};
/// Room for the arrow beside the name of someone who is off the screen.
constexpr double kEdgeRoom = 30;
/// More piglets than this are a crowd, in which "you" means nobody and every jump cannot be heard.
constexpr int kFewPiglets = 4;
constexpr double kSecondsBetweenJumpsOfCrowd = 0.35;
/// Enough for the longest names of piglets that stand side by side.
constexpr int kMostTagLifts = 5;

Area sight_of(const scene::Camera& camera) {
    return Area::around(camera.position, camera.viewport / camera.zoom);
}

/// The way from what is in `sight` to a piglet that is not, or else zero.
Vec2 way_to(Vec2 feet, const Area& sight) {
    const Vec2 beyond = feet - sight.grown(sim::kBodyPixels).nearest(feet);
    const double distance = std::hypot(beyond.x, beyond.y);
    return distance > 0 ? beyond / distance : Vec2{};
}

Area hat_area(const client::Character& character) {
    return Area::around(feet_of(character) - Vec2{0, character.side() + kHatHeight / 2}, Vec2{40, kHatHeight - 4});
}

/// Whether a piglet or a crate is where this one's hat would be.
bool is_under_something(const client::Character& character, const client::View& view) {
    const Area hat = hat_area(character);
    const auto is_on_hat = [&](const Area& body) { return body.overlaps(hat) && body.max.y < hat.max.y + 6; };
    const auto is_piglet = [&](const client::Character& other) {
        return other.presence == sim::Presence::here && is_on_hat(area_of(other));
    };
    const auto is_crate = [&](const client::Piece& piece) {
        return piece.prop->present && sim::traits_of(*piece.prop).falls && is_on_hat(to_area(piece.box));
    };
    return std::ranges::any_of(view.bodies, is_piglet) || std::ranges::any_of(view.pieces, is_crate);
}

}  // namespace

void CharactersView::awake() {
    piggies_ = &object().add_child("piggies");
    foreground_ = &object().add_child("foreground");
    tags_ = &object().add_child("tags");
    highlights_ = &object().add_child("highlights");
}

CharactersView::Shown& CharactersView::shown_for(sim::PlayerId id) {
    const auto [entry, is_new] = characters_.try_emplace(id);
    if (is_new) {
        entry->second = {&piggies_->add_child(fmt::format("player {}", id)).add<Piggy>(animation_),
                         &tags_->add_child("tag").add<NameTag>(),
                         &highlights_->add_child("highlight").add<Highlight>(animation_), kOverHead};
        entry->second.piggy->opacity = source_.opacity;
    }
    return entry->second;
}

void CharactersView::update(double dt) {
    std::vector<client::Character> bodies = source_.view().bodies;
    const std::vector<client::Character>& bubbles = source_.view().bubbles;
    const auto is_in_bubble = [&](sim::PlayerId id) {
        return std::ranges::count(bubbles, id, &client::Character::id) > 0;
    };
    // A player who has just reconnected can be in both lists for a moment.
    std::erase_if(bodies, [&](const client::Character& character) { return is_in_bubble(character.id); });
    bodies.insert(bodies.end(), bubbles.begin(), bubbles.end());
    std::erase_if(characters_, [&](const auto& entry) {
        if (std::ranges::count(bodies, entry.first, &client::Character::id) > 0) return false;
        entry.second.piggy->object().destroy();
        entry.second.tag->object().destroy();
        entry.second.highlight->object().destroy();
        return true;
    });
    quiet_for_ -= dt;
    for (const client::Character& character : bodies) {
        const Shown& shown = shown_for(character.id);
        const sim::Look look = source_.looks(character.id);
        const Piggy::Move move =
            shown.piggy->pose(character, std::ranges::count(bodies, character.id, &client::Character::carrier) > 0);
        if (source_.session != nullptr && source_.session->is_own(character.id)) play(move, feet_of(character));
        shown.piggy->look = look;
        shown.piggy->is_covered = look.hat != 0 && is_under_something(character, source_.view());
        shown.piggy->in_bubble = is_in_bubble(character.id);
        shown.tag->object().set_active(!source_.ghosts && character.presence == sim::Presence::here &&
                                       !shown.highlight->is_live() && !(hides_name && hides_name(character.id)));
        // A name that has climbed over others still shows whose it is.
        shown.tag->color = std::ssize(bodies) > kFewPiglets ? mixed(body_color(look), kPaper, 0.68) : kCream;
        if (source_.names) shown.tag->name = source_.names(character.id);
    }
    if (source_.session != nullptr) apply_session(*source_.session);
    for (const client::Character& character : bodies) place_highlight(character, shown_for(character.id));
    place_tags(dt);
}

int CharactersView::own_count() const {
    const auto is_own = [this](const auto& entry) { return source_.session->is_own(entry.first); };
    return static_cast<int>(std::ranges::count_if(characters_, is_own));
}

void CharactersView::play(Piggy::Move move, Vec2 at) {
    if (move == Piggy::Move::none || source_.is_second_view) return;
    if (own_count() > kFewPiglets) {
        if (move != Piggy::Move::jump || quiet_for_ > 0) return;
        quiet_for_ = kSecondsBetweenJumpsOfCrowd;
    }
    sounds_.play(move == Piggy::Move::jump ? "jump" : "land", pan_of(at, object()));
}

/// Like a name, it never leaves the screen.
void CharactersView::place_highlight(const client::Character& character, const Shown& shown) const {
    Highlight& highlight = *shown.highlight;
    if (!highlight.is_live()) return;
    const scene::Camera& camera = camera_of(object());
    const Area sight = sight_of(camera);
    // It keeps its size on the screen when the camera draws back.
    const double size = std::min(sight.size().x / kUiSize.x, sight.size().y / kUiSize.y);
    const Vec2 feet = shown.piggy->in_bubble ? shown.piggy->object().transform.position : feet_of(character);
    const Vec2 middle = feet - Highlight::feet_below(shown.piggy->look);
    const Area allowed{sight.min - Highlight::kExtent.min * size, sight.max - Highlight::kExtent.max * size};
    highlight.look = shown.piggy->look;
    highlight.name = shown.tag->name;
    highlight.toward = way_to(middle, sight.grown(-sim::kBodyPixels));
    highlight.shows_portrait = highlight.toward != Vec2{} || character.presence != sim::Presence::here;
    highlight.object().transform.position = highlight.shows_portrait ? allowed.nearest(middle) : middle;
    highlight.object().transform.scale = {size, size};
}

void CharactersView::apply_session(const Session& session) {
    const bool marks_own = own_count() <= kFewPiglets;
    for (auto& [id, shown] : characters_) {
        if (std::string name = session.names().of(id); !name.empty()) shown.tag->name = std::move(name);
        if (session.is_bot_friend(id)) shown.tag->name.clear();
        shown.tag->own = marks_own && session.is_steered(id);
        if (std::ranges::count(session.located(), id) > 0) shown.highlight->begin();
    }
    for (const client::Happening& happening : session.happenings()) {
        const auto* signal = std::get_if<wire::Signal>(&happening);
        if (signal == nullptr || signal->kind != wire::Signal::Kind::emote || !characters_.contains(signal->from))
            continue;
        characters_[signal->from].tag->emote(signal->emote);
        if (!source_.is_second_view)
            sounds_.play("emote", pan_of(feet_of(characters_[signal->from].piggy->character()), object()));
    }
}

/// A name sits over its head, and climbs out of the way of other names and of hats. That of a piglet who carries
/// someone is beside it, or across its feet if it has neighbours there. A name never leaves the screen, and so shows
/// the way to a friend who has.
void CharactersView::place_tags(double dt) {
    const Area sight = sight_of(camera_of(object()));
    std::vector<Area> bodies;
    std::vector<Area> taken;
    for (const auto& [id, shown] : characters_) {
        if (!shown.piggy->is_here()) continue;
        bodies.push_back(area_of(shown.piggy->character()).grown(-4));
        if (shown.piggy->look.hat != 0 && !shown.piggy->is_covered) taken.push_back(hat_area(shown.piggy->character()));
    }
    for (auto& [id, shown] : characters_) {
        if (!shown.tag->is_live()) continue;
        const client::Character& character = shown.piggy->character();
        const Vec2 feet = shown.piggy->in_bubble ? shown.piggy->object().transform.position : feet_of(character);
        const Vec2 half{std::max(shown.tag->size.x, kMarkWidth) / 2, shown.tag->size.y / 2};
        shown.tag->toward = way_to(feet, sight);
        const Area allowed =
            Area{sight.min + half, sight.max - half}.grown(shown.tag->toward != Vec2{} ? -kEdgeRoom : 0);
        const auto area_at = [&](Vec2 offset) { return Area::around(allowed.nearest(feet + offset), half * 2); };
        const auto hits = [&](Vec2 offset, const std::vector<Area>& others) {
            return std::ranges::any_of(others,
                                       [area = area_at(offset)](const Area& other) { return area.overlaps(other); });
        };
        Vec2 offset = kOverHead;
        if (shown.piggy->look.hat != 0) offset.y = -sim::kBodyPixels - kHatHeight - half.y;
        if (headroom) offset.y = std::min(offset.y, kOverHead.y - headroom(id));
        offset.y -= character.side() - sim::kBodyPixels;
        if ((character.effects.borrowed | character.effects.lost) != 0) offset.y = std::min(offset.y, kOverSharedKeys);
        // Upside down, its head is at the bottom.
        const double outward = character.effects.flipped ? 1 : -1;
        if (character.effects.flipped) offset.y = -offset.y - character.side();
        shown.tag->least_size = least_name_size * sight.size().y / kUiSize.y;
        const auto crowds_head = [&](const client::Character& other) {
            const bool is_opposite =
                other.effects.flipped != character.effects.flipped && other.presence == sim::Presence::here;
            return other.carrier == id || (is_opposite && area_of(other).overlaps(area_at(offset).grown(half.y * 2)) &&
                                           (other.y > character.y) != character.effects.flipped);
        };
        if (std::ranges::any_of(source_.view().bodies, crowds_head)) {
            offset = kAcrossFeet;
            for (const double side : {-1.0, 1.0}) {
                const Vec2 beside{side * (half.x + character.side() / 2 + 7), -0.36 * character.side()};
                if (!hits(beside, bodies) && !hits(beside, taken)) offset = beside;
            }
        }
        for (int lift = 0; lift < kMostTagLifts && hits(offset, taken); ++lift) offset.y += outward * 2 * half.y;
        taken.push_back(area_at(offset));
        if (shown.tag->own) taken.back().min.y -= kMarkWidth;
        shown.tag_offset = eased(shown.tag_offset, offset, dt, 0.12);
        shown.tag->object().transform.position = allowed.nearest(feet + shown.tag_offset);
    }
}

}  // namespace piggyback::game
