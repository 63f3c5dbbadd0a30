#pragma once

#include <memory>

#include "saves/progress.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"
#include "world/world_services.hpp"

namespace piggyback::game {

/// What the world map and a world's page share, from when the map is opened until it is closed.
class LevelPicker {
public:
    static constexpr int kLevelsInPlace = 4;

    /// One landmark on the map. A group that is too long for one goes on in the next.
    struct Place {
        std::string group_id;
        std::string name;
        std::vector<std::string> ids;
        /// Of the first level, within its group.
        int first_number = 1;
    };

    /// With `as_races`, each level is proposed as a team race.
    LevelPicker(Ui& menus, Session& party, LevelCatalog& catalog, const WorldServices& drawing, bool as_races);

    /// The level of that place to offer first: the one in play, or else the first that is not cleared.
    std::string suggestion_in(const Place& place) const;
    /// Who has a game too old for that level, if anyone has. Only then is the level read.
    std::optional<std::string> who_must_update(const std::string& id) const;
    /// Proposes that level or mode, or first asks how it is to be played.
    void pick(const std::string& id) const;

    Ui& ui;
    Session& session;
    LevelCatalog& levels;
    const WorldServices services;
    const bool races;
    const Progress progress;
    std::vector<Place> places;
    /// The place that the party's piglet stands at.
    int current = 0;

private:
    std::string playing() const;
};

/// The levels of the current place, side by side. Left and right go on to the places before and after.
Pages::Page world_page(std::shared_ptr<LevelPicker> picker);

}  // namespace piggyback::game
