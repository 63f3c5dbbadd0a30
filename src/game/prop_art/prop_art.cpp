#include "prop_art/prop_art.hpp"

#include "world/coordinates.hpp"

#include <array>
#include <stdexcept>

namespace piggyback::game {

std::vector<Cue> PropChange::when(bool (*has_begun)(const client::Character& character), const Cue& cue) const {
    std::vector<Cue> cues;
    for (const client::Character& character : view.bodies) {
        const client::Character* was = find_character(view_before, character.id);
        const Area area = area_of(character);
        if (was == nullptr || !has_begun(character) || has_begun(*was) || !area.grown(20).overlaps(to_area(now.box)))
            continue;
        cues.emplace_back(cue).area = area;
    }
    return cues;
}

const PropArt& art_of(sim::Kind kind) {
    switch (kind) {
#define PROP(name)        \
    case sim::Kind::name: \
        return props::name;
#include "props.def"
#undef PROP
    }
    throw std::invalid_argument("not a kind of prop");
}

std::span<const PropArt* const> all_prop_art() {
    static constexpr std::array kAll{
#define PROP(name) &props::name,
#include "props.def"
#undef PROP
    };
    return kAll;
}

}  // namespace piggyback::game
