// Dash's course. It is laid out in time and not in pixels: each hazard is narrow enough for one jump at the speed at
// which it will be met, and is followed by the time to land. So it can be passed at any speed, from anywhere.
#include "dash/sim/course.hpp"

#include <algorithm>
#include <span>

#include "piggyback/sim/detail/dice.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kFirstSpeed = 768;
constexpr Length kSpeedToGain = 1700;
/// Distances in pixels: where half of the gain in speed is reached, and where Beat::ease_ has halved.
constexpr std::int64_t kHalfSpeed = 80'000;
constexpr std::int64_t kHalfEase = 40'000;

constexpr int kSlotsInBeat = 8;
/// With this, no more beats are in sight than Dash::eaten has room for.
constexpr Length kShortestBeat = 260 * kPixel;
constexpr Length kLongestBeat = 4000 * kPixel;
/// Art reaches this far beyond a box.
constexpr Length kMargin = 60 * kPixel;

constexpr Length kTile = 50 * kPixel;
constexpr Length kTreatSize = 36 * kPixel;
/// Above a lone jumper's head, which gets to 138.4 px.
constexpr Length kPrizeHeight = 164 * kPixel;
constexpr int kJumpSteps = 104;
constexpr std::int64_t kOpeningBeats = 2;

struct Hurdle {
    Thing::What what = Thing::What::bramble;
    Length height = 0;
    /// For how many steps a held jump is above the hazard.
    int steps_above = 0;
};

constexpr Hurdle kBramble{Thing::What::bramble, 40 * kPixel, 80};
constexpr Hurdle kThistle{Thing::What::thistle, 62 * kPixel, 62};
constexpr Hurdle kBrook{Thing::What::brook, 8 * kPixel, 100};

/// One section of the course. Its boxes are measured from its start.
class Beat {
public:
    Beat(std::uint32_t seed, std::int64_t number, std::int64_t start)
        : dice_(std::uint64_t{seed} << 32 ^ static_cast<std::uint64_t>(number) << 6),
          speed_(dash_speed(start)),
          ease_(static_cast<int>(100 * kHalfEase / (start / kPixel + kHalfEase))) {
        const int pick = below(100);
        if (number < kOpeningBeats || pick < 6) {
            lay_treats();
        } else if (pick < 20) {
            lay_prize();
        } else if (pick < 38 && ease_ < 88) {
            lay_wasps();
        } else if (pick < 56 && ease_ < 80) {
            lay_hurdle(kThistle);
        } else {
            lay_hurdle(pick < 78 ? kBramble : kBrook);
        }
    }

    Length length() const { return std::max(length_, kShortestBeat); }
    std::span<const Thing> things() const { return std::span(things_).first(count_); }

private:
    int below(int limit) { return static_cast<int>(scramble(++dice_) % static_cast<std::uint32_t>(limit)); }
    Length span(int steps) const { return steps * speed_; }
    int rest() { return 8 + ease_ / 4 + below(ease_ + 8); }

    void add(Thing::What what, const Box& box) {
        things_.at(count_) = {what, box, scramble(++dice_), count_};
        ++count_;
    }

    void add_treat(Length middle, Length bottom, Thing::What what = Thing::What::treat) {
        add(what, {middle - kTreatSize / 2, bottom, middle + kTreatSize / 2, bottom + kTreatSize});
    }

    void lay_treats() {
        for (const int step : {20, 40, 60}) add_treat(span(step), 7 * kPixel);
        length_ = span(100);
    }

    void lay_prize() {
        add_treat(span(70), kPrizeHeight, Thing::What::prize);
        length_ = span(150);
    }

    /// Wasps pass over a player who stays on the ground, and under a rider who jumps.
    void lay_wasps() {
        const Length end = span(30) + (1 + below(3)) * kTile;
        add(Thing::What::wasps, {span(30), 60 * kPixel, end, 98 * kPixel});
        if (below(2) == 0) add_treat((span(30) + end) / 2, 7 * kPixel);
        length_ = end + span(16 + rest());
    }

    void lay_hurdle(const Hurdle& hurdle) {
        const int slack = 14 + ease_ / 2;
        const int most_tiles = std::max(1, (span(hurdle.steps_above - slack) - kBodySize) / kTile);
        const int first_try = below(most_tiles);
        const int tiles = std::max({first_try, below(most_tiles), hurdle.what == Thing::What::brook ? 1 : 0}) + 1;
        const Length middle = span(kJumpSteps / 2);
        add(hurdle.what, {middle - tiles * kTile / 2, 0, middle + tiles * kTile / 2, hurdle.height});
        if (below(2) == 0) {
            add_treat(middle - span(22), 82 * kPixel);
            add_treat(middle, 100 * kPixel);
            add_treat(middle + span(22), 82 * kPixel);
        }
        length_ = span(kJumpSteps + rest());
    }

    std::uint64_t dice_;
    Length speed_;
    /// How easy the beat is: 100 at the start of the course, falling toward 0.
    int ease_;
    Length length_ = 0;
    std::array<Thing, 4> things_;
    int count_ = 0;
};

}  // namespace

Length dash_speed(std::int64_t distance) {
    const std::int64_t pixels = distance / kPixel;
    return kFirstSpeed + static_cast<Length>(kSpeedToGain * pixels / (pixels + kHalfSpeed));
}

Dash start_course(std::uint64_t seed) {
    return {.seed = scramble(seed), .beat_start = kFieldWidth};
}

void scroll(Dash& dash) {
    dash.distance += dash_speed(dash.distance);
    const std::int64_t end = dash.beat_start + Beat(dash.seed, dash.beat, dash.beat_start).length();
    if (end + kMargin > dash.distance) return;
    ++dash.beat;
    dash.beat_start = end;
    dash.eaten >>= kSlotsInBeat;
}

bool is_on_course(const Dash& dash) {
    return std::abs(dash.distance - dash.beat_start) <= kLongestBeat;
}

std::vector<Thing> things_in_sight(const Dash& dash) {
    std::vector<Thing> things;
    std::int64_t start = dash.beat_start;
    for (int ahead = 0; ahead < 64 / kSlotsInBeat && start < dash.distance + kFieldWidth + kMargin; ++ahead) {
        const Beat beat(dash.seed, dash.beat + ahead, start);
        for (Thing thing : beat.things()) {
            thing.box = thing.box.moved(static_cast<Length>(start - dash.distance), 0);
            thing.slot += ahead * kSlotsInBeat;
            thing.eaten = (dash.eaten >> thing.slot & 1) != 0;
            things.push_back(thing);
        }
        start += beat.length();
    }
    return things;
}

std::optional<int> item_of(const Thing& treat, const Tables& tables, int stage) {
    std::span<const int> items = tables.stages[stage].items;
    if (items.empty()) return std::nullopt;
    const auto worth = [&](int item) { return tables.items[item].score; };
    const auto lesser = std::ranges::lower_bound(items, worth(items.back()), {}, worth) - items.begin();
    // If all items are worth the same, any of them can appear at either height.
    if (lesser > 0) items = treat.what == Thing::What::prize ? items.subspan(lesser) : items.first(lesser);
    return items[treat.roll % items.size()];
}

}  // namespace piggyback::sim
