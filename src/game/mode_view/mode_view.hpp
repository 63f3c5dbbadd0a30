#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mode_view/replay_buttons.hpp"
#include "piggyback/game/run.hpp"
#include "piggyback/sim/detail/mode.hpp"
#include "saves/level_catalog.hpp"
#include "saves/replay_library.hpp"
#include "ui/paged_list.hpp"
#include "world/world_services.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// A button in the party's menu that makes a proposal.
struct MenuAction {
    /// A string's key.
    const char* label = "";
    wire::Motion motion = wire::Motion::restart;
};

/// A tab of the records page. The strings are keys.
struct RecordsTab {
    using Rows = std::function<std::vector<PagedList::Row>()>;

    const char* label = "";
    const char* when_empty = "";
    /// Such tabs come after those of this machine.
    bool is_on_server = false;
    /// Adds to the page whatever the tab has besides its rows, and returns what gives those.
    std::function<Rows(GameObject& page)> build;
};

/// What a mode gets for each part of its ModeView that it leaves out.
namespace mode_defaults {
/// The level's map, or the playground's scenery if it has none, with the characters.
void add_world(GameObject& parent, const WorldServices& services, const WorldSource& source);
/// That of the level's look.
std::string music(const client::Showing& showing, const std::filesystem::path& assets);
/// Who came where, and a button to play again.
Pages::Page results_page(Ui& ui, Navigator& navigator, Session& session, const ReplayLibrary& replays);
const char* results_sound(const ReplayLibrary& replays);
/// "Play again".
std::vector<MenuAction> menu_actions(const client::SentLevel& level);
/// Saves the replay.
void keep(ReplayLibrary& replays, const content::Played& played);
}  // namespace mode_defaults

/// For a ModeView's `music`: the next of three pieces with each game, and the same on every machine.
std::string versus_music(const client::Showing& showing, const std::filesystem::path& assets);

/// How one mode is shown and offered. Each is in src/modes/<name>/, and any part can be left out. Its title is the
/// string "mode.<name>". Strings here are keys, and a null function means that there is no such part.
struct ModeView {
    // Choosing it.
    bool in_level_select = true;
    /// The home page has one button that hosts a party straight into a mode: the first that asks.
    bool on_home_page = false;
    /// What a wire::Proposal calls it; by default its name.
    const char* proposal_id = nullptr;
    /// For a versus game, on its tile.
    Sprite icon;

    // The world, in the party and in replays.
    void (*add_world)(GameObject& parent, const WorldServices& services,
                      const WorldSource& source) = mode_defaults::add_world;
    /// Takes the world's place while the party watches a hint.
    void (*add_hint)(GameObject& parent, const WorldServices& services, const WorldSource& source,
                     const sim::World& party) = nullptr;
    /// The name of a score in assets/music.
    std::string (*music)(const client::Showing& showing, const std::filesystem::path& assets) = mode_defaults::music;

    // The HUD.
    /// In the party and in replays. It is behind the banners and the pause's dimming.
    void (*add_hud)(GameObject& parent, Ui& ui, const store::Settings& settings, ReplayLibrary& replays,
                    const WorldServices& services, const WorldSource& source) = nullptr;
    /// Its title as a banner at the start, and with the clock in the bottom left corner.
    bool shows_title = true;
    /// In the top left corner.
    bool shows_party_name = true;
    /// For the bottom right corner.
    std::string (*key_advice)(const Ui& ui, const Session& session) = nullptr;
    /// A new player is taught to run and jump here.
    bool shows_tutorial = false;

    // Its end.
    /// Called once, as soon as it is over.
    void (*add_end_banner)(GameObject& parent, Ui& ui, const WorldServices& services, const Session& session,
                           LevelCatalog& levels) = nullptr;
    /// Opens a moment later, and closes when the next game starts. It is built only while there is a confirmed world.
    Pages::Page (*results_page)(Ui& ui, Navigator& navigator, Session& session,
                                const ReplayLibrary& replays) = mode_defaults::results_page;
    const char* (*results_sound)(const ReplayLibrary& replays) = mode_defaults::results_sound;

    // Votes.
    /// Those in the party's menu, below Pause.
    std::vector<MenuAction> (*menu_actions)(const client::SentLevel& level) = mode_defaults::menu_actions;
    const char* restart_question = "vote.restart";
    const char* skip_question = "vote.skip";

    // Records.
    /// Is given each game that this machine played. A replay's label must be "<name>_<detail>".
    void (*keep)(ReplayLibrary& replays, const content::Played& played) = mode_defaults::keep;
    /// Of a saved replay, from that detail; by default the mode's title.
    std::string (*replay_title)(const Strings& strings, LevelCatalog& levels, const std::string& detail) = nullptr;
    /// `session` is null outside a party.
    std::vector<RecordsTab> (*records_tabs)(Ui& ui, const ReplayButtons& buttons, ReplayLibrary& replays,
                                            const Launch& launch, Session* session) = nullptr;
};

namespace modes {
#define MODE(name) extern const ModeView name;
#include "modes.def"
#undef MODE
}  // namespace modes

/// A row of modes.def.
struct ModeEntry {
    std::string_view name;
    const ModeView* view = nullptr;

    const sim::Mode& rules() const { return *sim::find_mode(name); }
    std::string proposal_id() const { return view->proposal_id != nullptr ? view->proposal_id : std::string(name); }
    /// Its name, if it has no string.
    std::string title(const Strings& strings) const;
};

std::span<const ModeEntry> all_modes();
/// Or null.
const ModeEntry* find_mode_entry(std::string_view name);
/// A null level is the playground.
const ModeEntry& mode_entry(const content::Level* level);
/// Of the level, mode, arena, race, cup or Mix that has that id.
std::string title_of_id(const Strings& strings, LevelCatalog& levels, const std::string& id);
/// Of what the party is in now.
const ModeView& mode_view(const client::Client& client);

}  // namespace piggyback::game
