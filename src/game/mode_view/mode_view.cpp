#include "mode_view/mode_view.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::game {

std::string ModeEntry::title(const Strings& strings) const {
    const std::string key = fmt::format("mode.{}", name);
    return strings.has(key) ? strings(key) : std::string(name);
}

std::span<const ModeEntry> all_modes() {
    static constexpr std::array kAll{
#define MODE(name) ModeEntry{#name, &modes::name},
#include "modes.def"
#undef MODE
    };
    return kAll;
}

const ModeEntry* find_mode_entry(std::string_view name) {
    const std::span<const ModeEntry> all = all_modes();
    const auto found = std::ranges::find(all, name, &ModeEntry::name);
    return found != all.end() ? &*found : nullptr;
}

const ModeEntry& mode_entry(const content::Level* level) {
    const std::string_view name = level != nullptr ? content::mode_of(*level).name : content::kPlaygroundId;
    const ModeEntry* entry = find_mode_entry(name);
    if (entry == nullptr) throw std::logic_error(fmt::format("the mode {} is not named as its folder is", name));
    return *entry;
}

std::string title_of_id(const Strings& strings, LevelCatalog& levels, const std::string& id) {
    if (const std::optional<std::string> raced = content::raced_id(id); raced && levels.has(*raced))
        return strings("race.title", title_of_id(strings, levels, *raced));
    if (levels.has(id)) return levels.full_name(strings, id);
    if (id == content::kMixId) return strings("levels.mix");
    if (id == content::kTrialId) return strings("build.trial");
    const std::string name = content::game_of(id) != nullptr ? std::string(content::game_of(id)->name) : id;
    for (const ModeEntry& mode : all_modes()) {
        if (mode.proposal_id() == name) return mode.title(strings);
    }
    return strings.has("cups." + id) ? strings("cups." + id) : id;
}

const ModeView& mode_view(const client::Client& client) {
    return *mode_entry(client.showing().level.content.get()).view;
}

}  // namespace piggyback::game
