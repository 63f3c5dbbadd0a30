#pragma once

#include "level/cue_reader.hpp"
#include "party/cast.hpp"

namespace piggyback::game {

/// Marks what happens in a level with sounds, sparkles and confetti.
class Cues : public scene::Component {
public:
    Cues(Station& station, ViewSource view, bool silent) : station_(station), view_(std::move(view)), silent_(silent) {}

private:
    void update(double dt) override;
    void celebrate(Vec2 at);

    Station& station_;
    ViewSource view_;
    bool silent_;
    CueReader reader_;
};

}  // namespace piggyback::game
