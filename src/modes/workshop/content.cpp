#include "piggyback/content/detail/workshop.hpp"

#include "mode_content.hpp"
#include "race/mark.hpp"
#include "workshop/marks.hpp"

namespace piggyback::content {

Level workshop_level(const Bundle& files, const std::string& key) {
    Level level{.bundle = unmarked(files), .rules = sim::playground()};
    level.bundle.files[kWorkshopMark] = key;
    level.rules.mode = sim::find_mode(kWorkshopId);
    level.rules.rules_version = level.rules.mode->since;
    return level;
}

bool is_workshop(const Level& level) {
    return level.bundle.files.contains(kWorkshopMark);
}

Level trial_level(Level built, const std::string& key) {
    built.bundle.files[kTrialMark] = key;
    return built;
}

std::optional<std::string> workshop_key(const Bundle& bundle) {
    for (const char* mark : {kWorkshopMark, kTrialMark}) {
        if (const auto found = bundle.files.find(mark); found != bundle.files.end()) return found->second;
    }
    return std::nullopt;
}

Bundle unmarked(Bundle bundle) {
    for (const char* mark : {kWorkshopMark, kTrialMark, kRaceMark}) bundle.files.erase(mark);
    return bundle;
}

namespace modes::workshop {

constinit const ModeContent kContent{
    .make_bots = [](const Level& level,
                    const sim::World& start) { return playground::kContent.make_bots(level, start); },
    .open =
        [](const std::string& assets, const std::string& /*name*/) {
            return workshop_level(starter_level(assets + "/levels", "meadow", "", "", ""), "");
        },
};

}  // namespace modes::workshop
}  // namespace piggyback::content
