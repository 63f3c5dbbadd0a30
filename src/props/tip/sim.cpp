#include "prop_rules.hpp"

namespace piggyback::sim::props::tip {
namespace {

constexpr std::array<property::Choice<Lesson>, 14> kLessons{{{"run", Lesson::run},
                                                             {"jump", Lesson::jump},
                                                             {"ride", Lesson::ride},
                                                             {"climb", Lesson::climb},
                                                             {"door", Lesson::door},
                                                             {"hand_over", Lesson::hand_over},
                                                             {"swap", Lesson::swap},
                                                             {"toss", Lesson::toss},
                                                             {"toss_up", Lesson::toss_up},
                                                             {"board", Lesson::board},
                                                             {"petrify", Lesson::petrify},
                                                             {"flip", Lesson::flip},
                                                             {"dig", Lesson::dig},
                                                             {"head", Lesson::head}}};
constexpr std::array kProperties{property::choice<&Prop::lesson, kLessons>("shows", Lesson::jump)};
constexpr std::array kPresets{Preset{"shows"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::tip,
    .name = "tip",
    .since = 2,
    .summary = "A picture of a move and its key, for the device in hand. `swap` shows only to someone who is alone",
    .traits = {.obeys_wires = true, .harmless = true, .is_scenery = true},
    .properties = kProperties,
    .presets = kPresets,
};

}  // namespace piggyback::sim::props::tip
