#include "bot_seats.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace piggyback::server {
namespace {

constexpr std::array<const char*, BotSeats::kRoom> kBotNames{"Bolt",  "Cog",  "Dot",  "Fizz", "Gizmo", "Hex",
                                                             "Jet",   "Kit",  "Lug",  "Moss", "Nut",   "Pip",
                                                             "Rivet", "Tock", "Volt", "Zip"};

}  // namespace

void BotSeats::inherit(const std::vector<wire::BotRecord>& records) {
    for (const sim::PlayerId id : field_.bots()) bots_.push_back(*std::ranges::find(records, id, &wire::BotRecord::id));
}

void BotSeats::add(int skill, bool is_filler) {
    std::string name;
    for (const char* each : kBotNames) {
        name = std::string("Bot ") + each;
        if (std::ranges::count(bots_, name, &wire::BotRecord::name) == 0) break;
    }
    const sim::PlayerId id = field_.free_id();
    bots_.push_back({id, name, skill, is_filler});
    field_.add_bot(id, name);
    spdlog::info("bot {} joined: {}", id, name);
    changed_ = true;
}

void BotSeats::remove(sim::PlayerId id) {
    std::erase_if(bots_, [id](const wire::BotRecord& bot) { return bot.id == id; });
    field_.remove(id);
    changed_ = true;
}

bool BotSeats::change(const wire::BotRequest& request) {
    if (request.id == 0) {
        if (!has_room()) return false;
        // Whoever adds one means to have one more.
        for (wire::BotRecord& bot : bots_) bot.is_filler = false;
        if (request.skill > 0) add(request.skill, false);
    } else if (const auto bot = std::ranges::find(bots_, request.id, &wire::BotRecord::id); bot != bots_.end()) {
        bot->skill = request.skill;
        changed_ = true;
        if (request.skill == 0) remove(request.id);
    }
    return true;
}

void BotSeats::make_room() {
    while (!has_room() && !bots_.empty()) remove(bots_.back().id);
}

void BotSeats::remove_all() {
    while (!bots_.empty()) remove(bots_.back().id);
}

/// Not in the middle of a round, which that would spoil.
void BotSeats::fill_up() {
    const sim::Mode& mode = field_.mode();
    if (rivals_ && mode.is_closed != nullptr && mode.is_closed(field_.world())) return;
    const auto present = field_.willing() + std::ssize(bots_);
    const bool is_wanted = rivals_ && field_.willing() > 0;
    const auto filler = std::ranges::find(bots_, true, &wire::BotRecord::is_filler);
    if (filler != bots_.end() && (!is_wanted || present > mode.least_players)) {
        remove(filler->id);
    } else if (is_wanted && present < mode.least_players && field_.free_id() != 0) {
        add(content::kUsualSkill, true);
    }
}

void BotSeats::steer(const std::bitset<sim::kMaxPlayers + 1>& away, sim::Inputs& inputs) {
    if (std::exchange(recording_, field_.mark().recording_id()) != field_.mark().recording_id()) {
        rivals_ = content::make_rivals(*field_.level(), field_.recording().seed);
        level_ = field_.level();
    }
    fill_up();
    const sim::World& world = field_.world();
    if (!rivals_ || world.paused || world.cleared) return;
    content::Skills skills;
    for (const sim::Player& player : world.players) {
        if (away[player.id]) skills[player.id] = content::kUsualSkill;
    }
    for (const wire::BotRecord& bot : bots_) skills[bot.id] = bot.skill;
    const sim::Inputs keys = rivals_(world, skills);
    for (const sim::Player& player : world.players) {
        if (skills[player.id]) inputs[player.id] = keys[player.id];
    }
}

}  // namespace piggyback::server
