// The playground is the default world: the scenery and the characters.
#include "mode_view/mode_view.hpp"

namespace piggyback::game {

const ModeView modes::playground{
    .proposal_id = "", .shows_title = false, .shows_tutorial = true, .results_page = nullptr};

}  // namespace piggyback::game
