#include "saves/notice_text.hpp"

#include <array>

namespace piggyback::game {

std::string notice_text(const Strings& strings, const store::Notice& notice) {
    constexpr std::array kSubjects{"trouble.", "trouble.records_", "trouble.replays_", "trouble.levels_"};
    constexpr std::array kKinds{"set_aside", "unreadable", "not_saved"};
    const std::string about = kSubjects.at(static_cast<std::size_t>(notice.subject));
    if (!notice.trouble) return strings(about + "saved");
    const auto& [kind, cause, kept_as] = *notice.trouble;
    return strings(about + kKinds.at(static_cast<std::size_t>(kind)), cause, kept_as);
}

}  // namespace piggyback::game
