// Movement, as one ordered sequence: keys, then sideways, then up and down.
// Every move is clipped against what is in its way, so bodies never overlap and nothing needs pushing out.
#include <algorithm>
#include <cstdlib>
#include <limits>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {
namespace {

constexpr std::uint8_t kForgivenSteps = 10;
constexpr Length kCornerCorrection = 5 * kPixel;
constexpr Length kFastestFall = -8 * kPixel;
constexpr Length kFar = std::numeric_limits<Length>::max() / 4;

void read_keys(Player& player, Keys keys) {
    const bool pressed = (keys & ~player.held & kJump) != 0;
    player.held = keys;
    if (direction(keys) != 0) player.facing_left = direction(keys) < 0;

    if ((pressed || player.jump_buffer > 0) && (player.supported || player.coyote > 0)) {
        player.vy = kJumpSpeed;
        player.leap = Leap::held;
        player.supported = false;
        player.carrier = 0;
        player.coyote = 0;
        player.jump_buffer = 0;
        return;
    }
    if (pressed) {
        player.jump_buffer = kForgivenSteps;
    } else if (player.jump_buffer > 0) {
        --player.jump_buffer;
    }
    if (player.coyote > 0) --player.coyote;
    if (player.leap == Leap::held && (keys & kJump) == 0) {
        player.leap = Leap::cut;
        if (player.vy > 0) player.vy /= 2;
    }
}

class Mover {
public:
    Mover(World& world, const Level& level) : world_(world), level_(level) {
        for (Player& player : world.players) lowest_first_[count_++] = &player;
        sort_by_height();
    }

    /// Each wants its own walk plus what its carrier managed. Repeating lets a queue move off together.
    void move_sideways() {
        std::array<Length, kMaxPlayers + 1> moved{};
        bool progress = true;
        for (std::size_t pass = 0; progress && pass <= count_; ++pass) {
            progress = false;
            for (Player* player : order()) {
                const Length wanted = direction(player->held) * kWalkSpeed + moved[player->carrier] - moved[player->id];
                const Length dx = wanted == 0 ? 0 : clip_sideways(*player, wanted);
                player->x += dx;
                moved[player->id] += dx;
                progress = progress || dx != 0;
            }
        }
    }

    /// A jump that misses a ledge or grazes a ceiling by a few pixels gets them for free.
    void correct_corners() {
        for (Player* player : order()) {
            if (player->leap == Leap::none) continue;
            if (player->vy > 0) {
                slip_past_ceiling(*player);
            } else {
                catch_ledge(*player);
            }
        }
        sort_by_height();
    }

    /// From the bottom up, so that each lands on where the one below already is.
    void move_vertically() {
        const std::array<Length, kMaxPlayers> highest = highest_reachable();
        for (std::size_t rank = 0; rank < count_; ++rank) {
            Player& player = *lowest_first_[rank];
            const Player* carrier = world_.find(player.carrier);
            const bool riding = carrier != nullptr && carrier->box().shares_columns(player.box());
            const Length wanted = riding ? carrier->box().top : player.y + player.vy;
            const Length reached = std::min(wanted, highest[rank]);
            const Floor floor = floor_under(rank);
            if (reached <= floor.top) {
                land(player, floor);
            } else {
                if (reached < wanted) player.vy = 0;
                fly(player, reached);
            }
        }
    }

private:
    struct Floor {
        Length top = -kFar;
        const Player* owner = nullptr;
    };

    std::span<Player* const> order() const { return {lowest_first_.data(), count_}; }

    void sort_by_height() {
        std::ranges::sort(std::span(lowest_first_.data(), count_), {},
                          [](const Player* player) { return std::pair(player->y, player->id); });
    }

    template <typename Visit>
    void each_obstacle(const Player& mover, Visit visit) const {
        for (const Box& solid : level_.solids) visit(solid);
        for (const Player& other : world_.players) {
            if (other.id != mover.id) visit(other.box());
        }
    }

    bool is_free(const Player& mover, const Box& box) const {
        bool free = true;
        each_obstacle(mover, [&](const Box& obstacle) { free = free && !obstacle.overlaps(box); });
        return free;
    }

    Length clip_sideways(const Player& player, Length dx) const {
        const Box body = player.box();
        each_obstacle(player, [&](const Box& obstacle) {
            if (!obstacle.shares_rows(body)) return;
            if (obstacle.left >= body.right) dx = std::min(dx, obstacle.left - body.right);
            if (obstacle.right <= body.left) dx = std::max(dx, obstacle.right - body.left);
        });
        return dx;
    }

    void slip_past_ceiling(Player& player) const {
        const Box next = player.box().moved(0, player.vy);
        for (const Box& solid : level_.solids) {
            if (!solid.overlaps(next)) continue;
            for (const Length dx : {solid.left - next.right, solid.right - next.left}) {
                if (std::abs(dx) > kCornerCorrection || dx * direction(player.held) < 0) continue;
                if (clip_sideways(player, dx) != dx) continue;
                player.x += dx;
                return;
            }
        }
    }

    void catch_ledge(Player& player) const {
        if (direction(player.held) == 0) return;
        const Box ahead = player.box().moved(direction(player.held) * kPixel, 0);
        Length lift = 0;
        each_obstacle(player, [&](const Box& obstacle) {
            if (obstacle.overlaps(ahead)) lift = std::max(lift, obstacle.top - player.y);
        });
        if (lift == 0 || lift > kCornerCorrection || !is_free(player, ahead.moved(0, lift))) return;
        player.x = ahead.left;
        player.y += lift;
    }

    /// For each rank, how high its feet can go while lifting everyone above it.
    std::array<Length, kMaxPlayers> highest_reachable() const {
        std::array<Length, kMaxPlayers> highest{};
        for (std::size_t rank = count_; rank-- > 0;) {
            const Box body = lowest_first_[rank]->box();
            Length ceiling = kFar;
            for (const Box& solid : level_.solids) {
                if (solid.shares_columns(body) && solid.bottom >= body.top) ceiling = std::min(ceiling, solid.bottom);
            }
            for (std::size_t above = rank + 1; above < count_; ++above) {
                if (lowest_first_[above]->box().shares_columns(body)) ceiling = std::min(ceiling, highest[above]);
            }
            highest[rank] = ceiling - kBodySize;
        }
        return highest;
    }

    /// Among floors of one height, a solid wins, and then the head that bears most of the body.
    Floor floor_under(std::size_t rank) const {
        const Box body = lowest_first_[rank]->box();
        Floor floor;
        for (const Box& solid : level_.solids) {
            if (solid.shares_columns(body) && solid.top <= body.bottom) floor.top = std::max(floor.top, solid.top);
        }
        for (const Player* below : order().first(rank)) {
            const Box head = below->box();
            if (!head.shares_columns(body) || head.top < floor.top) continue;
            const bool nearer =
                floor.owner != nullptr && std::abs(below->x - body.left) < std::abs(floor.owner->x - body.left);
            if (head.top > floor.top || nearer) floor = {head.top, below};
        }
        return floor;
    }

    static void land(Player& player, const Floor& floor) {
        player.y = floor.top;
        player.vy = floor.owner != nullptr ? floor.owner->vy : 0;
        player.carrier = floor.owner != nullptr ? floor.owner->id : 0;
        player.supported = true;
        player.leap = Leap::none;
        player.coyote = 0;
    }

    static void fly(Player& player, Length y) {
        if (player.supported) player.coyote = kForgivenSteps;
        player.y = y;
        player.vy = std::max(player.vy - kGravity, kFastestFall);
        player.carrier = 0;
        player.supported = false;
    }

    World& world_;
    const Level& level_;
    std::array<Player*, kMaxPlayers> lowest_first_{};
    std::size_t count_ = 0;
};

}  // namespace

void step(World& world, const Level& level, const Inputs& inputs) {
    ++world.step;
    for (Player& player : world.players) read_keys(player, inputs[player.id]);
    Mover mover(world, level);
    mover.move_sideways();
    mover.correct_corners();
    mover.move_vertically();
}

}  // namespace piggyback::sim
