// Movement, as one ordered sequence: sideways, corners, and then up and down.
// Every move is clipped against what is in its way, so bodies never overlap and nothing needs pushing out.
// Those who fall upward get a second vertical pass, in a world turned upside down. In each pass the others stand still,
// so two who meet foot to foot hold each other up.
#include <algorithm>
#include <cstdlib>
#include <limits>

#include "piggyback/sim/detail/flight.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kCornerCorrection = 5 * kPixel;
constexpr Length kFar = std::numeric_limits<Length>::max() / 4;

class Mover {
public:
    explicit Mover(Arena& arena) : arena_(arena) {
        lowest_first_.reserve(arena.bodies.size());
        for (const Body& body : arena.bodies) lowest_first_.push_back({&body, arena.drift[body.id]});
        sort_by_height();
    }

    /// Each body tries to move by its own drift plus what its carrier moved. Repeating the pass lets a row of bodies
    /// move off together.
    void move_sideways() {
        ByBody<Length>& carried = arena_.carried;
        bool progress = true;
        for (std::size_t pass = 0; progress && pass <= lowest_first_.size(); ++pass) {
            progress = false;
            for (Entry& entry : lowest_first_) {
                const Body& body = *entry.body;
                const Length wanted = entry.drift + carried[*body.carrier] - carried[body.id];
                if (wanted == 0 || body.is_fixed() || is_blocked(entry, wanted)) continue;
                const Length dx = arena_.clip_sideways(body, wanted);
                *body.x += dx;
                entry.box = body.box();
                carried[body.id] += dx;
                if (dx != wanted) entry.blocker = blocker_of(entry, wanted);
                progress = progress || dx != 0;
            }
        }
    }

    /// A jump that misses a ledge or grazes a ceiling by a few pixels gets them for free.
    void correct_corners() {
        for (const Entry& entry : lowest_first_) {
            const Player* player = entry.body->player;
            if (player == nullptr || (player->leap == Leap::none && !arena_.weightless[player->id])) continue;
            if (player->effects.flipped) continue;
            if (player->vy > 0) {
                slip_past_ceiling(*entry.body);
            } else {
                catch_ledge(*entry.body);
            }
        }
        sort_by_height();
    }

    /// From the bottom up, so that each lands on where the one below already is.
    void move_vertically() {
        find_ceilings_and_solid_floors();
        for (std::size_t rank = 0; rank < lowest_first_.size(); ++rank) {
            const Body& body = *lowest_first_[rank].body;
            if (stands_still(body)) continue;
            const Length from = upright(body.box()).bottom;
            const Length wanted = from + std::clamp(rise_of(body), -kTopSpeed, kTopSpeed);
            const Length reached = std::min(wanted, lowest_first_[rank].highest);
            const Floor floor = floor_under(rank);
            if (reached <= floor.top) {
                land(body, floor);
            } else {
                if (reached < wanted) *body.vy = 0;
                fly(body, reached - from);
            }
            lowest_first_[rank].box = upright(body.box());
        }
    }

    void turn_upside_down() {
        is_upside_down_ = true;
        sort_by_height();
    }

private:
    struct Floor {
        Length top = -kFar;
        BodyId id = 0;
        const Body* body = nullptr;
    };

    struct Entry {
        const Body* body = nullptr;
        Length drift = 0;
        /// How high its feet can go while lifting everyone above it.
        Length highest = 0;
        /// The floor that it would have with no other body under it.
        Floor solid_floor;
        /// A copy of the body's, for the loops over all pairs. Sorting brings it up to date.
        Box box;
        /// Who stopped it in an earlier sideways pass. In a crowd they mostly still do, which saves looking at the
        /// rest.
        const Entry* blocker = nullptr;
    };

    /// As those who move in this pass see it.
    Box upright(const Box& box) const {
        return is_upside_down_ ? Box{box.left, -box.top, box.right, -box.bottom} : box;
    }
    bool falls_other_way(const Body& body) const { return body.is_flipped() != is_upside_down_; }
    bool stands_still(const Body& body) const { return falls_other_way(body) || body.is_fixed(); }
    void raise(const Body& body, Length by) const { *body.y += is_upside_down_ ? -by : by; }

    void sort_by_height() {
        for (Entry& entry : lowest_first_) entry.box = upright(entry.body->box());
        const auto height = [](const Entry& entry) { return std::pair(entry.box.bottom, entry.body); };
        if (!std::ranges::is_sorted(lowest_first_, {}, height)) std::ranges::sort(lowest_first_, {}, height);
    }

    static bool is_against(const Box& box, Length dx, const Box& other) {
        return (dx > 0 ? other.left == box.right : other.right == box.left) && other.shares_rows(box);
    }

    static bool is_blocked(const Entry& entry, Length dx) {
        return entry.blocker != nullptr && is_against(entry.box, dx, entry.blocker->box);
    }

    const Entry* blocker_of(const Entry& entry, Length dx) const {
        const auto found = std::ranges::find_if(
            lowest_first_, [&](const Entry& other) { return is_against(entry.box, dx, other.box); });
        return found != lowest_first_.end() ? &*found : nullptr;
    }

    void slip_past_ceiling(const Body& body) const {
        const Box next = body.box().moved(0, *body.vy);
        Length slip = 0;
        arena_.each_solid(next, [&](const Solid& solid) {
            if (solid.one_way || !solid.box.overlaps(next)) return;
            for (const Length dx : {solid.box.left - next.right, solid.box.right - next.left}) {
                if (slip != 0 || std::abs(dx) > kCornerCorrection || dx * direction(body.player->held) < 0) continue;
                if (arena_.clip_sideways(body, dx) == dx) slip = dx;
            }
        });
        *body.x += slip;
    }

    void catch_ledge(const Body& body) const {
        const Length dx = direction(body.player->held) * kPixel;
        if (dx == 0) return;
        const Box ahead = body.box().moved(dx, 0);
        Length lift = 0;
        arena_.each_obstacle(body, [&](const Box& obstacle) {
            if (obstacle.overlaps(ahead)) lift = std::max(lift, obstacle.top - ahead.bottom);
        });
        if (lift == 0 || lift > kCornerCorrection || !arena_.is_free(body, ahead.moved(0, lift))) return;
        *body.x += dx;
        *body.y += lift;
    }

    void find_ceilings_and_solid_floors() {
        for (std::size_t rank = lowest_first_.size(); rank-- > 0;) {
            Entry& entry = lowest_first_[rank];
            const Box box = entry.box;
            entry.solid_floor = {};
            entry.highest = box.bottom;
            if (stands_still(*entry.body)) continue;
            Length ceiling = box.top + kTopSpeed;
            arena_.each_solid(upright(box), [&](Solid solid) {
                if (!solid.box.shares_columns(box)) return;
                solid.box = upright(solid.box);
                if (!solid.one_way && solid.box.bottom >= box.top) ceiling = std::min(ceiling, solid.box.bottom);
                if (solid.box.top <= box.bottom && !drops_through(*entry.body, solid)) offer_floor(entry, solid);
            });
            for (const Entry& above : std::span(lowest_first_).subspan(rank + 1)) {
                if (above.box.shares_columns(box)) ceiling = std::min(ceiling, above.highest);
            }
            entry.highest = ceiling - (box.top - box.bottom);
        }
    }

    /// Among solids of one height, one under the middle wins.
    static void offer_floor(Entry& entry, const Solid& solid) {
        const bool central = solid.box.left <= entry.box.middle_x() && entry.box.middle_x() < solid.box.right;
        Floor& floor = entry.solid_floor;
        if (solid.box.top > floor.top || (solid.box.top == floor.top && central)) floor = {solid.box.top, solid.id};
    }

    bool drops_through(const Body& body, const Solid& solid) const {
        const Keys toward_floor = is_upside_down_ ? kUp : kDown;
        if (!solid.one_way || !arena_.allows_drops || body.player == nullptr) return false;
        return (body.player->held & toward_floor) != 0 && !arena_.keeps_footing[body.id];
    }

    /// A rider keeps to its carrier's top.
    Length rise_of(const Body& body) const {
        Box under;
        if (const Body* carrier = arena_.body(*body.carrier)) {
            under = carrier->box();
        } else if (const Solid* fixture = *body.carrier != 0 ? arena_.fixture(*body.carrier) : nullptr) {
            under = fixture->box;
        }
        if (under.is_empty() || !under.shares_columns(body.box())) return *body.vy;
        return upright(under).top - upright(body.box()).bottom;
    }

    /// Among floors of one height, a solid wins, and then the head that bears the most. Since rules 2 a crate stays
    /// with its bearer, so that a step as high as a piglet does not take it off.
    Floor floor_under(std::size_t rank) const {
        const Body& body = *lowest_first_[rank].body;
        const bool holds_on = body.player == nullptr && *body.carrier < kFirstProp && arena_.level.rules_version >= 2;
        const Box& box = lowest_first_[rank].box;
        Floor floor = lowest_first_[rank].solid_floor;
        const auto off_centre = [&](const Body& below) { return std::abs(below.box().middle_x() - box.middle_x()); };
        for (const Entry& below : std::span(lowest_first_).first(rank)) {
            const Box& head = below.box;
            if (!head.shares_columns(box) || head.top < floor.top) continue;
            const bool nearer = floor.body != nullptr && off_centre(*below.body) < off_centre(*floor.body);
            const bool keeps = holds_on && floor.body == nullptr && below.body->id == *body.carrier;
            if (head.top > floor.top || nearer || keeps) floor = {head.top, below.body->id, below.body};
        }
        // Foot to foot, neither carries the other.
        return floor.body != nullptr && falls_other_way(*floor.body) ? Floor{floor.top} : floor;
    }

    void land(const Body& body, const Floor& floor) const {
        raise(body, floor.top - upright(body.box()).bottom);
        *body.vy = floor.body != nullptr ? *floor.body->vy : 0;
        *body.carrier = floor.id;
        if (body.player == nullptr) return;
        body.player->supported = true;
        body.player->leap = Leap::none;
        body.player->coyote = 0;
    }

    void fly(const Body& body, Length dy) const {
        raise(body, dy);
        *body.carrier = 0;
        Player* player = body.player;
        if (player == nullptr || !arena_.weightless[player->id]) *body.vy = std::max(*body.vy - kGravity, kFastestFall);
        if (player == nullptr) return;
        if (player->supported) player->coyote = kForgivenSteps;
        player->supported = false;
    }

    Arena& arena_;
    std::vector<Entry> lowest_first_;
    bool is_upside_down_ = false;
};

}  // namespace

void move_bodies(Arena& arena) {
    Mover mover(arena);
    mover.move_sideways();
    mover.correct_corners();
    mover.move_vertically();
    if (std::ranges::none_of(arena.players(), &Body::is_flipped)) return;
    mover.turn_upside_down();
    mover.move_vertically();
}

}  // namespace piggyback::sim
