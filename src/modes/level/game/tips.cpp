#include <algorithm>

#include "helps.hpp"
#include "move_picture.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

sim::Keys keys_for(sim::Lesson lesson) {
    using enum sim::Lesson;
    if (lesson == run || lesson == head) return sim::kLeft | sim::kRight;
    if (lesson == jump || lesson == ride) return sim::kJump;
    return lesson == hand_over || lesson == toss || lesson == petrify || lesson == dig ? sim::kDown : sim::kUp;
}

class Tips : public Drawable {
public:
    Tips(const WorldServices& services, WorldSource source) : services_(services), source_(std::move(source)) {}

    void draw(Painter& painter) override {
        constexpr double kNear = 12 * sim::kBodyPixels;
        const Session& session = *source_.session;
        const client::View& view = source_.view();
        if (session.twin.is_bot) return;  // its own picture says what to do
        for (const client::Piece& piece : view.pieces) {
            if (piece.prop->kind != sim::Kind::tip || !piece.active || piece.prop->leg < session.help.leg()) continue;
            const Area area = to_area(piece.box);
            const auto own = std::ranges::find_if(view.bodies, [&](const client::Character& character) {
                return session.is_steered(character.id) &&
                       area.grown(kNear).overlaps(Area::around(feet_of(character), {1, 1}));
            });
            const sim::Lesson lesson = piece.prop->lesson;
            const bool can_swap = Twin::is_at(session.client().roster());
            if (own == view.bodies.end() || (lesson == sim::Lesson::swap && !can_swap)) continue;
            const sim::PlayerId other = own == view.bodies.begin() ? view.bodies.back().id : view.bodies.front().id;
            const MovePicture picture{lesson, source_.looks(own->id), source_.looks(other),
                                      lesson == sim::Lesson::swap ? swap_caps(services_.ui, session)
                                                                  : caps_for(services_.ui, &session, keys_for(lesson))};
            draw_move(painter, picture, area.middle(), acting_time(services_.animation));
        }
    }

private:
    WorldServices services_;
    WorldSource source_;
};

}  // namespace

void add_tips(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    parent.add_child("tips").add<Tips>(services, source);
}

}  // namespace piggyback::game
