#include <algorithm>

#include "helps.hpp"
#include "move_picture.hpp"
#include "versus/teams.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

using content::Wish;

/// A wish that lasts less than this is not worth showing.
constexpr double kSecondsToChange = 0.12;

std::optional<sim::Lesson> lesson_of(const Wish& wish, const client::View& view, const client::Character& person) {
    const auto is_at = [&](sim::Kind kind) {
        return std::ranges::any_of(view.pieces, [&](const client::Piece& piece) {
            return piece.prop->kind == kind && piece.active &&
                   to_area(piece.box).grown(sim::kBodyPixels).overlaps(area_of(person));
        });
    };
    if (wish.kind == Wish::Kind::press && (wish.keys & sim::kUp) != 0 && is_at(sim::Kind::toss))
        return sim::Lesson::toss_up;
    if (wish.kind == Wish::Kind::press && (wish.keys & sim::kDown) != 0) {
        if (is_at(sim::Kind::ice) && !is_at(sim::Kind::toss)) return sim::Lesson::dig;
        return is_at(sim::Kind::stone)  ? sim::Lesson::petrify
               : is_at(sim::Kind::toss) ? sim::Lesson::toss
                                        : sim::Lesson::hand_over;
    }
    if (wish.kind == Wish::Kind::press && (wish.keys & sim::kUp) != 0 && is_at(sim::Kind::wagon))
        return sim::Lesson::board;
    if (wish.kind == Wish::Kind::press && (wish.keys & sim::kUp) != 0 && is_at(sim::Kind::flip))
        return sim::Lesson::flip;
    if (wish.kind == Wish::Kind::ride) return sim::Lesson::ride;
    if (wish.kind == Wish::Kind::jump || (wish.keys & sim::kJump) != 0) return sim::Lesson::jump;
    if (wish.kind == Wish::Kind::enter && (wish.keys & sim::kUp) != 0) return sim::Lesson::door;
    if (wish.kind == Wish::Kind::climb && (wish.keys & sim::kUp) != 0) return sim::Lesson::climb;
    return wish.keys != 0 ? std::optional(sim::Lesson::run) : std::nullopt;
}

class WishView : public Drawable {
public:
    WishView(const WorldServices& services, WorldSource source) : services_(services), source_(std::move(source)) {}

    void draw(Painter& painter) override {
        const Session& session = *source_.session;
        const std::vector<client::Character>& bodies = source_.view().bodies;
        const content::BotFriend* bot_friend = session.help.bot_friend();
        if (bot_friend == nullptr || bodies.size() != 2 || source_.view().cleared) return;
        const bool is_first = session.is_bot_friend(bodies[0].id);
        const client::Character& bot = bodies[is_first ? 0 : 1];
        const client::Character& person = bodies[is_first ? 1 : 0];
        if (bot.presence == sim::Presence::here)
            painter.sprite({.sheet = sheet::kRobot, .size = 0.7}, {feet_of(bot) + Vec2{-22, -10}});
        if (bot_friend->is_lost() ||
            (person.presence != sim::Presence::here && person.presence != sim::Presence::aboard))
            return;
        if (wish_.place) {
            const Vec2 place = Vec2{wish_.place->column, wish_.place->row} * sim::kBodyPixels;
            painter.sprite({.sheet = sheet::kPiggy, .tint = body_color(source_.looks(person.id))}, {place}, 0.35);
        }
        const std::optional<sim::Lesson> lesson = lesson_of(wish_, source_.view(), person);
        const sim::Keys keys =
            lesson == sim::Lesson::ride || lesson == sim::Lesson::jump ? wish_.keys | sim::kJump : wish_.keys;
        const MovePicture picture{lesson, source_.looks(person.id), source_.looks(bot.id),
                                  caps_for(services_.ui, &session, keys), (keys & sim::kLeft) != 0};
        draw_thought(painter, picture, feet_of(bot));
    }

private:
    void update(double dt) override {
        const content::BotFriend* bot_friend = source_.session->help.bot_friend();
        const Wish wish = bot_friend != nullptr ? bot_friend->wish() : Wish{};
        differed_for_ = wish.kind == wish_.kind && wish.keys == wish_.keys ? 0 : differed_for_ + dt;
        if (differed_for_ == 0 || differed_for_ > kSecondsToChange) wish_ = wish;
    }

    /// High enough to clear a rider and its name, and never off the screen.
    void draw_thought(Painter& painter, const MovePicture& picture, Vec2 feet) const {
        const Vec2 half = size_of(painter, picture) / 2 + Vec2{12, 12};
        const Area sight = painter.visible();
        const Vec2 middle = Area{sight.min + half + Vec2{0, 50}, sight.max - half}.nearest(feet - Vec2{0, 235});
        const Vec2 below{middle.x, middle.y + half.y};
        painter.panel({16, 16}, {kCream, 8, 2}, {below});
        painter.panel({10, 10}, {kCream, 5, 2}, {below + Vec2{0, 20}});
        draw_move(painter, picture, middle, acting_time(services_.animation));
        painter.sprite({.sheet = sheet::kRobot}, {middle - half + Vec2{16, 16}});
    }

    WorldServices services_;
    WorldSource source_;
    Wish wish_;
    double differed_for_ = 0;
};

}  // namespace

void add_wish(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    parent.add_child("wish").add<WishView>(services, source);
}

}  // namespace piggyback::game
