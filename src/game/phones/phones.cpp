#include "phones/phones.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "piggyback/wire/text.hpp"
#include "text/visible_text.hpp"

namespace piggyback::game {

void Phones::start() {
    if (!gateway_) throw std::runtime_error("this program has no server for phones");
    if (!server_) {
        server_ = gateway_->serve(wake_);
        shows_corner_code = true;
    }
    addresses_ = gateway_->addresses();
    if (std::ranges::count(addresses_, address_) == 0) address_ = addresses_.at(0);
    update_url();
}

void Phones::stop() {
    while (!phones_.empty()) forget(phones_.rbegin()->first);
    server_.reset();
    url_.clear();
    chat_.clear();
}

void Phones::offer_next_address() {
    const auto next = std::ranges::find(addresses_, address_) + 1;
    address_ = next != addresses_.end() ? *next : addresses_.front();
    update_url();
}

std::string Phones::short_address() const {
    return fmt::format("{}:{}", address_, server_->port());
}

void Phones::change_code() {
    server_->change_code();
    update_url();
}

void Phones::remove(phones::PhoneId id) {
    forget(id);
    server_->remove(id);
    update_url();
}

void Phones::update_url() {
    const std::string url = fmt::format("http://{}/#{}", short_address(), server_->secret());
    if (std::exchange(url_, url) != url && gateway_->announce) gateway_->announce(url);
}

void Phones::poll(Time now) {
    if (!server_) return;
    for (const phones::Event& event : server_->take_events()) {
        // A phone that was removed may still have events on their way.
        std::visit(
            [&](const auto& content) {
                if (std::holds_alternative<phones::Connected>(event) || phones_.contains(content.phone))
                    this->on(content, now);
            },
            event);
    }
}

void Phones::on(const phones::Connected& event, Time /*now*/) {
    Phone& phone = phones_[event.phone];
    phone.id = event.phone;
    phone.player.is_away = false;
    changed(phone);
}

void Phones::on(const phones::Disconnected& event, Time now) {
    Phone& phone = phones_.at(event.phone);
    phone.player.is_away = true;
    phone.away_since = now;
    changed(phone);
}

void Phones::on(const phones::Button& event, Time /*now*/) {
    Phone& phone = phones_.at(event.phone);
    if (!phone.has_joined) return;
    wants_to_play_ = wants_to_play_ || (event.down && event.button == kPhoneJump);
    if (listener != nullptr) listener->on_button(phone, event.button, event.down);
}

void Phones::on(const phones::Command& command, Time /*now*/) {
    Phone& phone = phones_.at(command.phone);
    const auto choose = [&](std::optional<int>& choice, int count) {
        if (command.number >= 0 && command.number < count) choice = command.number;
    };
    if (command.what == "join" || command.what == "name") {
        set_name(phone, command.text, command.what == "join");
    } else if (command.what == "colour") {
        choose(phone.player.colour, sim::kColourCount);
    } else if (command.what == "hat") {
        const auto earned =
            std::ranges::upper_bound(sim::kHatPrices, records_.truffle_count()) - sim::kHatPrices.begin();
        choose(phone.player.hat, sim::kFreeHatCount + static_cast<int>(earned) + 1);
    } else if (command.what == "leave") {
        phone.has_joined = false;
    } else {
        if (listener != nullptr && phone.has_joined) listener->on_command(phone, command);
        return;
    }
    changed(phone);
}

void Phones::on(const phones::Slide& slide, Time /*now*/) {
    const Phone& phone = phones_.at(slide.phone);
    if (listener != nullptr && phone.has_joined) listener->on_slide(phone, slide);
}

void Phones::set_name(Phone& phone, const std::string& name, bool joins) {
    if (wire::text_problem(name, wire::kNicknameLimit) || visible_text(name).empty())
        return phone.notice.raise("bad_nickname");
    phone.player.name = name;
    if (joins && !std::exchange(phone.has_joined, true)) wants_to_play_ = true;
}

void Phones::changed(const Phone& phone) const {
    if (listener != nullptr) listener->on_change(phone);
}

void Phones::forget(phones::PhoneId id) {
    const auto node = phones_.extract(id);
    if (node.empty()) return;
    node.mapped().has_joined = false;
    changed(node.mapped());
}

void Phones::add_chat(std::string name, std::string text) {
    constexpr std::size_t kLinesKept = 8;
    if (!server_) return;
    chat_.push_back({chat_.empty() ? 1 : chat_.back().serial + 1, std::move(name), std::move(text)});
    if (chat_.size() > kLinesKept) chat_.erase(chat_.begin());
}

void Phones::publish(Time now) {
    wants_to_play_ = false;
    std::vector<phones::PhoneId> gone;
    const bool is_on_break = !phones_.empty() && listener != nullptr && listener->is_on_break();
    for (auto& [id, phone] : phones_) {
        if (is_on_break && phone.has_joined) phone.away_since = now;
        const bool is_gone = phone.player.is_away && now - phone.away_since >= kLongestAbsence;
        if (is_gone) gone.push_back(id);
        PhoneState state{.joined = phone.has_joined && !is_gone,
                         .name = phone.player.name,
                         .look = {phone.player.colour.value_or(0), phone.player.hat.value_or(0)},
                         .truffles = records_.truffle_count(),
                         .buzz = phone.buzz,
                         .notice = phone.notice};
        if (state.joined && !chat_.empty()) state.chat = chat_.back().serial;
        if (state.joined && listener != nullptr) listener->describe(phone, state);
        if (phone.shown == state) continue;
        server_->show(id, phone_json(state, chat_));
        phone.shown = std::move(state);
    }
    for (const phones::PhoneId id : gone) forget(id);
}

}  // namespace piggyback::game
