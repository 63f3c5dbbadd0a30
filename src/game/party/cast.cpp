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

bool overlap(const Area& a, const Area& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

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
    if (emote_left_ > 0) {
        const double rise = std::min(1.0, (kEmoteSeconds - emote_left_) / 0.08);
        painter.sprite({sheet::kEmotes, emote_}, place({0, -size.y / 2 * rise}), emote_left_ / 0.2);
    } else if (own) {
        painter.sprite({sheet::kOwnMark}, place({0, -size.y / 2}));
    }
}

void Cast::awake() {
    piggies_ = &object().add_child("piggies");
    tags_ = &object().add_child("tags");
}

Cast::Actor& Cast::actor_for(sim::PlayerId id) {
    const auto [entry, is_new] = actors_.try_emplace(id);
    if (is_new) {
        entry->second = {&piggies_->add_child(fmt::format("player {}", id)).add<Piggy>(station_, id),
                         &tags_->add_child("tag").add<NameTag>(), kOverHead};
    }
    return entry->second;
}

void Cast::update(double dt) {
    const Session& session = *station_.session;
    const std::vector<client::Body>& bodies = session.client().bodies();
    std::erase_if(actors_, [&](const auto& entry) {
        if (std::ranges::count(bodies, entry.first, &client::Body::id) > 0) return false;
        entry.second.piggy->object().destroy();
        entry.second.tag->object().destroy();
        return true;
    });
    for (const client::Body& body : bodies) {
        const Actor& actor = actor_for(body.id);
        actor.tag->name = session.client().member(body.id)->nickname;
        actor.tag->own = actor.piggy->noisy = session.is_own(body.id);
        actor.piggy->pose(body, std::ranges::count(bodies, body.id, &client::Body::carrier) > 0);
    }
    for (const client::Happening& happening : session.happenings()) {
        const auto* signal = std::get_if<wire::Signal>(&happening);
        if (signal == nullptr || signal->kind != wire::Signal::Kind::emote || !actors_.contains(signal->from)) continue;
        actors_[signal->from].tag->emote(signal->emote);
        station_.play("emote");
    }
    place_tags(dt);
}

/// A name sits over its head, or beside a body that carries someone, and climbs out of the way of other names.
void Cast::place_tags(double dt) {
    const client::Client& client = station_.session->client();
    const double left = sim::to_pixels(client.level().view.left);
    const double right = sim::to_pixels(client.level().view.right);
    std::vector<Area> taken;
    for (auto& [id, actor] : actors_) {
        const Vec2 feet = actor.piggy->object().transform.position;
        const Vec2 half{std::max(actor.tag->size.x, kMarkWidth) / 2, actor.tag->size.y / 2};
        Vec2 offset = kOverHead;
        if (std::ranges::count(client.bodies(), id, &client::Body::carrier) > 0) {
            const double side = feet.x + 2 * half.x + 40 > right ? -1 : 1;
            offset = {side * (half.x + 32), -18};
        }
        offset.x = std::clamp(feet.x + offset.x, left + half.x, right - half.x) - feet.x;
        const auto area = [&] { return Area{feet + offset - half, feet + offset + half}; };
        const auto is_hit = [&](const Area& other) { return overlap(area(), other); };
        for (int lift = 0; lift < 3 && std::ranges::any_of(taken, is_hit); ++lift) offset.y -= 2 * half.y;
        taken.push_back(area());
        if (actor.tag->own) taken.back().min.y -= kMarkWidth;
        actor.tag_offset = eased(actor.tag_offset, offset, dt, 0.12);
        actor.tag->object().transform.position = feet + actor.tag_offset;
    }
}

}  // namespace piggyback::game
