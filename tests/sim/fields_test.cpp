#include "piggyback/sim/detail/fields.hpp"

#include <gtest/gtest.h>

namespace piggyback::sim {
namespace {

struct AnyValue {
    template <typename Value>
    operator Value() const {
        return {};
    }
};

/// The most initialisers that an aggregate takes.
template <typename Aggregate, typename... Given>
constexpr std::size_t count_members() {
    if constexpr (requires { Aggregate{Given{}..., AnyValue{}}; }) {
        return count_members<Aggregate, Given..., AnyValue>();
    } else {
        return sizeof...(Given);
    }
}

template <const auto& kList>
constexpr std::size_t kListed = std::tuple_size_v<std::remove_cvref_t<decltype(kList)>>;

TEST(WorldFields, LeaveNoMemberOut) {
    EXPECT_EQ(count_members<Player>(), kListed<fields::kPlayer> + 1) << "with the effects";
    EXPECT_EQ(count_members<Effects>(), kListed<fields::kEffects>);
    EXPECT_EQ(count_members<PropState>(), kListed<fields::kProp>);
    EXPECT_EQ(count_members<Tally>(), kListed<fields::kTally>);
    EXPECT_EQ(count_members<Dash>(), kListed<fields::kDash> + 1) << "with the tally";
    EXPECT_EQ(count_members<World>(), kListed<fields::kWorld> + 5)
        << "with players, props, bubbles, dash and mode_state";
}

}  // namespace
}  // namespace piggyback::sim
