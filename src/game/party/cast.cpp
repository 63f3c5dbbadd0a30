#include "party/cast.hpp"

#include <algorithm>

#include "party/scenery.hpp"

namespace piggyback::game {
namespace {

constexpr double kNameSize = 18;
/// In a small window a name is drawn larger than its share, so that it can still be read.
constexpr double kSmallestNamePixels = 12;
constexpr double kMarkWidth = 24;
constexpr Vec2 kOverHead{0, -72};
constexpr double kEmoteSeconds = 2;
constexpr double kGhostOpacity = 0.7;
/// Room for the arrow beside the name of someone who is off the screen.
constexpr double kEdgeRoom = 30;

}  // namespace

void NameTag::emote(int which) {
    emote_ = which;
    emote_left_ = kEmoteSeconds;
}

void NameTag::update(double dt) {
    emote_left_ -= dt;
}

void NameTag::draw(Painter& painter) {
    const double letters =
        std::round(std::clamp(kSmallestNamePixels / painter.camera().zoom, kNameSize, 2 * kNameSize));
    const TextStyle style{.size = letters, .color = kCream, .max_width = 12 * letters, .outline = 2};
    size = {std::min(painter.width(name, letters), style.max_width) + 6, letters + 3};
    painter.text(name, style, place());
    if (toward != Vec2{}) {
        scene::Transform arrow = place(toward * (size / 2 + Vec2{12, 12}));
        arrow.rotation = std::atan2(toward.y, toward.x);
        painter.sprite({sheet::kPointer, 0, false, kCream}, arrow);
    }
    if (emote_left_ > 0) {
        const double rise = std::min(1.0, (kEmoteSeconds - emote_left_) / 0.08);
        painter.sprite({sheet::kEmotes, emote_}, place({0, -size.y / 2 * rise}), emote_left_ / 0.2);
    } else if (own) {
        painter.sprite({sheet::kOwnMark}, place({0, -size.y / 2}));
    }
}

void Cast::awake() {
    piggies_ = &object().add_child("piggies");
    foreground_ = &object().add_child("foreground");
    tags_ = &object().add_child("tags");
}

Cast::Actor& Cast::actor_for(sim::PlayerId id) {
    const auto [entry, is_new] = actors_.try_emplace(id);
    if (is_new) {
        entry->second = {&piggies_->add_child(fmt::format("player {}", id)).add<Piggy>(station_, id),
                         &tags_->add_child("tag").add<NameTag>(), kOverHead};
        entry->second.piggy->opacity = feed_.ghosts ? kGhostOpacity : 1;
    }
    return entry->second;
}

void Cast::update(double dt) {
    std::vector<client::Body> bodies = feed_.view().bodies;
    const std::vector<client::Body>& bubbles = feed_.view().bubbles;
    const auto is_in_bubble = [&](sim::PlayerId id) { return std::ranges::count(bubbles, id, &client::Body::id) > 0; };
    // One who has just come back is predicted before the bubble is known to be gone.
    std::erase_if(bodies, [&](const client::Body& body) { return is_in_bubble(body.id); });
    bodies.insert(bodies.end(), bubbles.begin(), bubbles.end());
    std::erase_if(actors_, [&](const auto& entry) {
        if (std::ranges::count(bodies, entry.first, &client::Body::id) > 0) return false;
        entry.second.piggy->object().destroy();
        entry.second.tag->object().destroy();
        return true;
    });
    for (const client::Body& body : bodies) {
        const Actor& actor = actor_for(body.id);
        actor.piggy->pose(body, std::ranges::count(bodies, body.id, &client::Body::carrier) > 0);
        actor.piggy->in_bubble = is_in_bubble(body.id);
        actor.tag->object().set_active(!feed_.ghosts && body.presence == sim::Presence::here);
        if (feed_.names) actor.tag->name = feed_.names(body.id);
    }
    if (feed_.is_live() && station_.session) name_actors(*station_.session);
    place_tags(dt);
}

void Cast::name_actors(const Session& session) {
    for (auto& [id, actor] : actors_) {
        if (const wire::Member* member = session.client().member(id)) actor.tag->name = member->nickname;
        actor.piggy->noisy = session.is_own(id);
        actor.tag->own = session.is_steered(id);
    }
    for (const client::Happening& happening : session.happenings()) {
        const auto* signal = std::get_if<wire::Signal>(&happening);
        if (signal == nullptr || signal->kind != wire::Signal::Kind::emote || !actors_.contains(signal->from)) continue;
        actors_[signal->from].tag->emote(signal->emote);
        station_.play("emote");
    }
}

/// A name sits over its head, or beside a body that carries someone, and climbs out of the way of other names.
/// It never leaves the screen, and so shows the way to a friend who has.
void Cast::place_tags(double dt) {
    const scene::Camera& camera = object().game().camera();
    const Area sight = Area::around(camera.position, camera.viewport / camera.zoom);
    std::vector<Area> taken;
    for (auto& [id, actor] : actors_) {
        if (!actor.tag->is_live()) continue;
        const Vec2 feet = actor.piggy->object().transform.position;
        const Vec2 half{std::max(actor.tag->size.x, kMarkWidth) / 2, actor.tag->size.y / 2};
        const Vec2 beyond = feet - sight.grown(sim::kBodyPixels).nearest(feet);
        const double distance = std::hypot(beyond.x, beyond.y);
        actor.tag->toward = distance > 0 ? beyond / distance : Vec2{};
        Vec2 offset = kOverHead;
        if (std::ranges::count(feed_.view().bodies, id, &client::Body::carrier) > 0) {
            const double side = feet.x + 2 * half.x + 40 > sight.max.x ? -1 : 1;
            offset = {side * (half.x + 32), -18};
        }
        const Area allowed = Area{sight.min + half, sight.max - half}.grown(distance > 0 ? -kEdgeRoom : 0);
        const auto area = [&] { return Area::around(allowed.nearest(feet + offset), half * 2); };
        const auto is_hit = [&](const Area& other) { return area().overlaps(other); };
        for (int lift = 0; lift < 3 && std::ranges::any_of(taken, is_hit); ++lift) offset.y -= 2 * half.y;
        taken.push_back(area());
        if (actor.tag->own) taken.back().min.y -= kMarkWidth;
        actor.tag_offset = eased(actor.tag_offset, offset, dt, 0.12);
        actor.tag->object().transform.position = allowed.nearest(feet + actor.tag_offset);
    }
}

}  // namespace piggyback::game
