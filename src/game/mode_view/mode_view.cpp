#include "mode_view/mode_view.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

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

const ModeEntry& mode_entry(const content::Level* level) {
    const std::string_view name = level == nullptr ? "playground" : level->is_dash() ? "dash" : "level";
    const std::span<const ModeEntry> all = all_modes();
    const auto found = std::ranges::find(all, name, &ModeEntry::name);
    if (found == all.end()) throw std::logic_error(fmt::format("the mode {} is not in modes.def", name));
    return *found;
}

const ModeView& mode_view(const client::Client& client) {
    return *mode_entry(client.showing().level.content.get()).view;
}

}  // namespace piggyback::game
