#include "menus/level_picker.hpp"

#include <algorithm>

#include "menus/proposing.hpp"
#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/sim/detail/legs.hpp"

namespace piggyback::game {

LevelPicker::LevelPicker(Ui& menus, Session& party, LevelCatalog& catalog, const WorldServices& drawing, bool as_races)
    : ui(menus), session(party), levels(catalog), services(drawing), races(as_races), progress(catalog) {
    const std::string suggested = levels.has(playing()) ? playing() : levels.first_uncleared();
    for (const LevelCatalog::Group& group : levels.groups()) {
        const std::string name = levels.world_name(ui.strings(), group);
        for (int index = 0; index < std::ssize(group.levels); ++index) {
            if (index % kLevelsInPlace == 0) {
                const int part = index / kLevelsInPlace + 1;
                places.push_back({group.id, part > 1 ? fmt::format("{} ({})", name, part) : name, {}, index + 1});
            }
            places.back().ids.push_back(group.levels[index]);
            if (group.levels[index] == suggested) current = static_cast<int>(places.size()) - 1;
        }
    }
}

std::string LevelPicker::playing() const {
    const std::string& shown = session.client().showing().level.id;
    return content::raced_id(shown).value_or(shown);
}

std::string LevelPicker::suggestion_in(const Place& place) const {
    if (std::ranges::count(place.ids, playing()) > 0) return playing();
    const auto next = std::ranges::find_if(place.ids, [this](const std::string& id) {
        return progress.find(id) != nullptr && !progress.find(id)->is_cleared;
    });
    return next != place.ids.end() ? *next : place.ids.front();
}

std::optional<std::string> LevelPicker::who_must_update(const std::string& id) const {
    if (!session.who_must_update(sim::kRulesVersion)) return std::nullopt;
    if (const ModeEntry* mode = find_mode_entry(id)) return session.who_must_update(mode->rules().since);
    const content::SharedLevel& level = levels.level(id);
    return session.who_must_update(level ? content::oldest_rules_for(*level) : 1);
}

void LevelPicker::pick(const std::string& id) const {
    if (const ModeEntry* mode = find_mode_entry(id)) return propose_level(ui, session, mode->proposal_id());
    if (races) return propose_level(ui, session, content::race_id(id));
    if (is_race_offered(session)) return ui.pages().pass_on(opens(ui, race_offer_page(ui, session, id)));
    const int leg = levels.records.stop_in(id);
    const int legs = leg > 0 && levels.level(id) ? sim::leg_count(levels.level(id)->rules) : 0;
    if (leg >= legs || session.who_must_update(sim::kRulesWithLegs)) return propose_level(ui, session, id);
    ui.pages().pass_on(opens(ui, resume_offer_page(ui, session, id, leg, legs)));
}

}  // namespace piggyback::game
