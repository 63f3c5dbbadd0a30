#include "prop_table.hpp"

#include <map>

#include "properties.hpp"

namespace piggyback::sim {
namespace {

constexpr auto kTypesByKind = [] {
    std::array<const PropType*, kPropTypes.size()> types{};
#define PROP(name) types.at(static_cast<std::size_t>(Kind::name)) = &props::name::kType;
#include "props.def"
#undef PROP
    return types;
}();

constexpr std::array kLayoutProperties{
    property::distance("shift_x", "Moves it right",
                       [](Prop& prop, double by) { prop.box = prop.box.moved(pixels_of(by), 0); }),
    property::distance("shift_y", "Moves it down",
                       [](Prop& prop, double by) { prop.box = prop.box.moved(0, -pixels_of(by)); }),
    property::distance("grow_left", "Moves that edge outward",
                       [](Prop& prop, double by) { prop.box.left -= pixels_of(by); }),
    property::distance("grow_right", "The same", [](Prop& prop, double by) { prop.box.right += pixels_of(by); }),
    property::distance("grow_up", "The same", [](Prop& prop, double by) { prop.box.top += pixels_of(by); }),
    property::distance("grow_down", "The same", [](Prop& prop, double by) { prop.box.bottom -= pixels_of(by); }),
    property::flag("when", true, "The prop is there only when this holds, such as `n >= 4`",
                   [](Prop& prop, double holds) { prop.present = holds != 0 && !prop.box.is_empty(); }),
    property::since(2, property::count("leg", 0, "The [leg](#legs) that it is part of, from 1. With 0, the nearest",
                                       [](Prop& prop, double number) { prop.leg = static_cast<int>(number) - 1; })),
};

constexpr std::array kWiringProperties{
    property::signals("How many of its wires must be on. With 0, one"),
    property::flag("invert", false, "It works while they are not",
                   [](Prop& prop, double holds) { prop.inverted = holds != 0; }),
    property::duration("on", 0, "It works in turns, for this long",
                       [](Prop& prop, double time) { prop.time_on = steps_of(time); }),
    property::duration("off", 0, "And then rests for this long",
                       [](Prop& prop, double time) { prop.time_off = steps_of(time); }),
    property::duration("phase", 0, "It starts this far into its time on",
                       [](Prop& prop, double time) { prop.phase = steps_of(time); }),
};

}  // namespace

const PropType& type_of(Kind kind) {
    return *kTypesByKind[static_cast<std::size_t>(kind)];
}

std::span<const PropType* const> all_prop_types() {
    static const std::vector<const PropType*> with_variants = [] {
        std::vector<const PropType*> types;
        for (const PropType* type : kPropTypes) {
            for (; type != nullptr; type = type->variant) types.push_back(type);
        }
        return types;
    }();
    return with_variants;
}

std::span<const Property> layout_properties() {
    return kLayoutProperties;
}

std::span<const Property> wiring_properties() {
    return kWiringProperties;
}

std::span<const Property* const> properties_of(const PropType& type) {
    static const auto kByType = [] {
        std::map<const PropType*, std::vector<const Property*>> lists;
        for (const PropType* each : all_prop_types()) {
            const auto add = [&list = lists[each]](std::span<const Property> more) {
                for (const Property& property : more) list.push_back(&property);
            };
            add(kLayoutProperties);
            add(each->properties);
            if (each->traits.obeys_wires) add(kWiringProperties);
        }
        return lists;
    }();
    const auto found = kByType.find(&type);
    return found != kByType.end() ? std::span(found->second) : std::span<const Property* const>();
}

}  // namespace piggyback::sim
