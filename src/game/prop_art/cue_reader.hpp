#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "piggyback/client/view.hpp"
#include "prop_art/cue.hpp"

namespace piggyback::game {

/// Finds cues by comparing each view with the last. A prediction that flickers gives one, and a rewind none.
class CueReader {
public:
    /// Each has its area.
    std::vector<Cue> read(const client::View& view, double dt);

private:
    void read_props(const client::View& before, const client::View& view);
    void read_characters(const client::View& before, const client::View& view);
    void add(const Cue& cue, sim::BodyId who);

    std::optional<client::View> last_;
    double now_ = 0;
    /// By sound and source.
    std::map<std::pair<std::string_view, sim::BodyId>, double> quiet_until_;
    std::vector<Cue> found_;
};

}  // namespace piggyback::game
