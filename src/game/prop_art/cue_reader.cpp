#include "prop_art/cue_reader.hpp"

#include <utility>

#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

std::vector<Cue> CueReader::read(const client::View& view, double dt) {
    now_ += dt;
    if (last_ && last_->pieces.size() == view.pieces.size() &&
        std::abs(view.clock - last_->clock) <= kLongestFrameSteps) {
        read_props(*last_, view);
        read_characters(*last_, view);
    }
    last_ = view;
    return std::exchange(found_, {});
}

void CueReader::read_props(const client::View& before, const client::View& view) {
    for (std::size_t index = 0; index < view.pieces.size(); ++index) {
        const client::Piece& piece = view.pieces[index];
        const auto cues_of = art_of(piece.prop->kind).cues;
        if (!piece.prop->present || cues_of == nullptr) continue;
        const sim::BodyId id = sim::kFirstProp + static_cast<int>(index);
        for (Cue& cue : cues_of({id, before.pieces[index], piece, before, view})) {
            if (!cue.area) cue.area = to_area(piece.box);
            add(cue, id);
        }
    }
}

void CueReader::read_characters(const client::View& before, const client::View& view) {
    for (const client::Character& character : view.bodies) {
        const client::Character* was = find_character(before, character.id);
        if (was == nullptr || was->presence == character.presence || character.presence == sim::Presence::here)
            continue;
        const char* sound = character.presence == sim::Presence::out      ? "out"
                            : character.presence == sim::Presence::aboard ? "board"
                                                                          : "indoors";
        add({.sound = sound, .heard_everywhere = true, .area = Area{feet_of(character), feet_of(character)}},
            character.id);
    }
}

void CueReader::add(const Cue& cue, sim::BodyId who) {
    constexpr double kSecondsBetweenRepeats = 0.4;
    if (std::exchange(quiet_until_[{cue.sound, who}], now_ + kSecondsBetweenRepeats) <= now_) found_.push_back(cue);
}

}  // namespace piggyback::game
