#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "draw/area.hpp"
#include "piggyback/client/view.hpp"

namespace piggyback::game {

/// Something that has just happened, and is worth a sound.
struct Cue {
    enum class What : std::uint8_t {
        key,
        shield,
        door,
        checkpoint,
        switch_on,
        switch_off,
        coin,
        timer_won,
        timer_failed,
        spring,
        amber,
        red,
        out,
        indoors,
        cleared,
    };

    What what = What::key;
    /// Where it happened.
    Area area;
};

/// Finds cues by comparing each view with the last. A prediction that flickers gives one, and a rewind none.
class CueReader {
public:
    std::vector<Cue> read(const client::View& view, double dt);

private:
    void read_piece(const client::Piece& before, const client::Piece& piece, sim::BodyId id);
    void add(Cue::What what, sim::BodyId who, const Area& area);

    std::optional<client::View> last_;
    double now_ = 0;
    std::map<std::pair<Cue::What, sim::BodyId>, double> quiet_until_;
    std::vector<Cue> found_;
};

}  // namespace piggyback::game
