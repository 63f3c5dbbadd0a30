#include "phones/phone_players.hpp"

#include <algorithm>

#include "controls/motions.hpp"
#include "piggyback/wire/text.hpp"
#include "text/visible_text.hpp"

namespace piggyback::game {

void PhonePlayers::awake() {
    phones_.listener = this;
    for (const auto& [id, phone] : phones_.all()) on_change(phone);
}

void PhonePlayers::on_change(const Phone& phone) {
    const Couch::Device device = Couch::phone(phone.id);
    if (!phone.has_joined || phone.player.is_away) menus_.close_all(phone);
    touchpads_.update(phone);
    if (!phone.has_joined) {
        moments_.erase(phone.id);
        controls_.seats.remove(device);
    } else if (!phone.player.is_away || ui_.couch.has(device)) {
        moments_.try_emplace(phone.id);
        controls_.seats.set(device, phone.player);
    }
    controls_.send_keys();
}

bool PhonePlayers::is_on_break() const {
    const client::Client& client = session_.client();
    const auto plays = [&](const wire::Member& member) {
        return !member.away && !member.sits_out && !client.roster().is_twin(member.id);
    };
    return client.showing().level.content &&
           (client.view().paused || std::ranges::none_of(client.roster().members, plays));
}

void PhonePlayers::on_button(Phone& phone, int button, bool down) {
    if (button == phones::kTouchpadButton) return touchpads_.press(phone, down);
    if (down && touchpads_.is_touchpad(phone)) return;
    // The controls are off while a replay is watched.
    if (down && (menus_.press(phone, button) || !controls_.is_live())) return;
    ui_.couch.set_button(Couch::phone(phone.id), button, down);
    controls_.send_keys();
}

const wire::Member* PhonePlayers::member_of(const Phone& phone) const {
    const std::optional<int> slot = ui_.couch.slot_of(Couch::phone(phone.id));
    return slot ? session_.client().member(session_.id_at(*slot)) : nullptr;
}

bool PhonePlayers::offers_levels() const {
    return (session_.may_pick_levels() || session_.has_profiles()) && menus_.can_open_levels();
}

void PhonePlayers::on_command(Phone& phone, const phones::Command& command) {
    if (command.what == "back") return menus_.close(phone);
    if (touchpads_.run(phone, command)) return;
    const wire::Member* member = member_of(phone);
    if (member == nullptr) return;
    if (command.what == "levels" || command.what == "versus") {
        if (offers_levels())
            menus_.open_levels(phone, command.what == "levels" ? PageId::level_select : PageId::versus);
    } else if (command.what == "where") {
        session_.locate(member->id);
    } else if (command.what == "swap") {
        if (Twin::is_at(session_.client().roster())) session_.twin.swap();
        controls_.send_keys();
    } else {
        request(phone, command, *member);
    }
}

/// The server drops a machine that sends a bad message, so nothing goes to it unchecked.
void PhonePlayers::request(Phone& phone, const phones::Command& command, const wire::Member& member) {
    const int slot = session_.slot_of(member.id).value();
    if (command.what == "emote") {
        if (command.number < 0 || command.number >= wire::kEmoteCount) return;
        session_.request(wire::Signal{.kind = wire::Signal::Kind::emote, .from = member.id, .emote = command.number});
    } else if (command.what == "chat") {
        if (wire::text_problem(command.text, wire::kChatLimit) || visible_text(command.text).empty())
            return phone.notice.raise("bad_text");
        session_.request(wire::Signal{.from = member.id, .text = command.text});
    } else if (command.what == "vote") {
        if (session_.is_asked(slot)) session_.vote(slot, command.number != 0);
    } else if (command.what == "sit_out") {
        if (!session_.has_profiles()) return phone.notice.raise("old_host");
        session_.sit_out(slot, command.number != 0);
    } else if (command.what == "ask") {
        const auto motion = std::ranges::find(motions_, command.text, motion_word);
        if (motion == motions_.end()) return phone.notice.raise("not_now");
        session_.propose(slot, {*motion});
    }
    if (command.what != "chat" && command.what != "ask") return;
    last_asker_ = phone.id;
    last_asked_ = ui_.now();
}

void PhonePlayers::update(double /*dt*/) {
    if (!phones_.is_on()) return;
    controls_.seats.update();
    menus_.update();
    motions_.clear();
    for (const MenuAction& action : open_motions(session_.client())) motions_.push_back(action.motion);
    for (const client::Happening& happening : session_.happenings()) take_in(happening);
    for (auto& [id, phone] : phones_.all()) {
        touchpads_.update(phone);
        if (moments_.contains(id)) follow_computer(phone);
        if (moments_.contains(id)) alert(phone);
    }
}

void PhonePlayers::take_in(const client::Happening& happening) {
    constexpr std::chrono::seconds kLongestAnswer{2};
    if (const auto* signal = std::get_if<wire::Signal>(&happening)) {
        if (signal->kind != wire::Signal::Kind::chat) return;
        const ShownNames& names = session_.names();
        phones_.add_chat(
            signal->from == 0 ? names.of_nickname(signal->nickname, true) : names.of(signal->from, signal->nickname),
            signal->text);
    } else if (const auto* refusal = std::get_if<wire::Refusal>(&happening)) {
        const bool is_full = refusal->reason.code == "full";
        for (auto& [id, phone] : phones_.all()) {
            const bool is_meant = is_full ? phone.has_joined && member_of(phone) == nullptr
                                          : id == last_asker_ && ui_.now() - last_asked_ < kLongestAnswer;
            if (is_meant) phone.notice.raise(refusal->reason.code);
        }
    }
}

/// The computer's menus can take a player away, or change their name and look.
void PhonePlayers::follow_computer(Phone& phone) {
    const Couch::Device device = Couch::phone(phone.id);
    if (!ui_.couch.has(device)) {
        phone.has_joined = false;
        on_change(phone);
    } else if (const std::optional<int> slot = ui_.couch.slot_of(device)) {
        phone.player = session_.local_player(*slot).value_or(phone.player);
    }
}

void PhonePlayers::alert(Phone& phone) {
    const client::Client& client = session_.client();
    const std::optional<int> slot = ui_.couch.slot_of(Couch::phone(phone.id));
    const PhoneStatus status = status_of(member_of(phone));
    const auto body = std::ranges::find(client.bodies(), slot ? session_.id_at(*slot) : 0, &client::Character::id);
    const Moment now{.is_out = body != client.bodies().end() && body->presence == sim::Presence::out,
                     .has_cleared = client.view().cleared,
                     .is_asked = slot && session_.is_asked(*slot),
                     .is_playing = status == PhoneStatus::playing,
                     .is_benched = status == PhoneStatus::waiting,
                     .lacks_slot = !slot && !controls_.seats.is_watching() && !client.roster().members.empty()};
    const Moment before = std::exchange(moments_.at(phone.id), now);
    if (now.is_out && !before.is_out) phone.buzz.raise("out");
    if (now.has_cleared && !before.has_cleared) phone.buzz.raise("cleared");
    if (now.is_playing && before.is_benched) phone.buzz.raise("turn");
    if (now.is_asked && !before.is_asked) phone.buzz.raise("vote");
    if (now.lacks_slot && !before.lacks_slot) phone.notice.raise(session_.has_profiles() ? "full" : "old_host");
}

PhoneStatus PhonePlayers::status_of(const wire::Member* member) const {
    if (session_.visit.gap() != client::Visit::Gap::none) return PhoneStatus::reconnecting;
    if (member == nullptr) return PhoneStatus::no_seat;
    if (member->sits_out) return PhoneStatus::sitting_out;
    const bool is_benched = std::ranges::count(session_.client().roster().bench, member->id) > 0;
    return is_benched ? PhoneStatus::waiting : PhoneStatus::playing;
}

void PhonePlayers::describe(const Phone& phone, PhoneState& state) const {
    const client::Client& client = session_.client();
    const wire::Member* member = member_of(phone);
    state.status = status_of(member);
    state.works_menu = menus_.takes_keys_of(phone);
    state.is_touchpad = touchpads_.is_touchpad(phone);
    state.can_build = touchpads_.can_return(phone);
    if (member == nullptr) return;
    state.look = session_.look_of(member->id);
    state.can_change_profile = state.can_sit_out = session_.has_profiles();
    state.can_pick_levels = offers_levels();
    if (state.status == PhoneStatus::waiting) {
        const std::vector<sim::PlayerId>& bench = client.roster().bench;
        state.place = 1 + static_cast<int>(std::ranges::find(bench, member->id) - bench.begin());
    } else if (state.status == PhoneStatus::playing) {
        state.motions = motions_;
        state.can_swap = Twin::is_at(client.roster());
    }
    if (const std::optional<wire::Vote>& vote = client.status().vote) {
        const bool asked = session_.is_asked(session_.slot_of(member->id).value());
        state.vote = {vote->proposal, session_.names().of_nickname(vote->nickname), asked, vote->yes, vote->no,
                      vote->voters};
        if (vote->proposal.motion == wire::Motion::level)
            state.vote->title = title_of_id(ui_.strings(), levels_, vote->proposal.level);
    }
}

}  // namespace piggyback::game
