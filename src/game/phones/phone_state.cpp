#include "phones/phone_state.hpp"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "draw/palette.hpp"

namespace piggyback::game {
namespace {

nlohmann::json abilities(const PhoneState& state) {
    nlohmann::json can = nlohmann::json::array();
    for (const wire::Motion motion : state.motions) can.push_back(motion_word(motion));
    if (state.can_build) can.push_back("build");
    if (state.can_swap) can.push_back("swap");
    if (state.can_pick_levels) can.push_back("levels");
    if (state.can_change_profile) can.push_back("profile");
    if (state.can_sit_out) can.push_back("sit_out");
    return can;
}

nlohmann::json vote_json(const std::optional<PhoneVote>& vote) {
    if (!vote) return nullptr;
    return {{"motion", motion_word(vote->proposal.motion)},
            {"level", vote->proposal.level},
            {"title", vote->title},
            {"by", vote->by},
            {"asked", vote->asked},
            {"yes", vote->yes},
            {"no", vote->no},
            {"voters", vote->voters}};
}

nlohmann::json alert_json(const PhoneAlert& alert, const char* field) {
    if (alert.serial == 0) return nullptr;
    return {{"serial", alert.serial}, {field, alert.what}};
}

}  // namespace

const char* motion_word(wire::Motion motion) {
    constexpr std::array kWords{"rewind", "pause", "resume", "restart", "skip", "hint", "level", "retry", "skip_leg"};
    return kWords.at(static_cast<std::size_t>(motion));
}

std::string phone_json(const PhoneState& state, const std::vector<PhoneChatLine>& chat) {
    constexpr std::array kStatuses{"no_party", "no_seat", "reconnecting", "sitting_out", "waiting", "playing"};
    nlohmann::json lines = nlohmann::json::array();
    for (const PhoneChatLine& line : chat) {
        if (line.serial <= state.chat)
            lines.push_back({{"serial", line.serial}, {"name", line.name}, {"text", line.text}});
    }
    const Color color = kBodyColors.at(state.look.colour);
    const nlohmann::json json{{"joined", state.joined},
                              {"name", state.name},
                              {"colour", state.look.colour},
                              {"rgb", fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b)},
                              {"hat", state.look.hat},
                              {"hats", sim::kHatCount},
                              {"prices", sim::kHatPrices},
                              {"truffles", state.truffles},
                              {"status", kStatuses.at(static_cast<std::size_t>(state.status))},
                              {"place", state.place},
                              {"menu", state.works_menu},
                              {"touchpad", state.is_touchpad},
                              {"can", abilities(state)},
                              {"vote", vote_json(state.vote)},
                              {"chat", std::move(lines)},
                              {"buzz", alert_json(state.buzz, "kind")},
                              {"notice", alert_json(state.notice, "code")}};
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace piggyback::game
