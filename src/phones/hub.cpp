#include "hub.hpp"

#include <algorithm>

namespace piggyback::phones {

void Hub::handle_open(ConnectionId id, const std::string& address, Time now) {
    if (!connection_rates_.of(address, now).allows(now)) return dropped_.push_back(id);
    connections_.emplace(id, Connection{.address = address, .drop_at = now + kStrangerTime});
    limit_strangers();
}

void Hub::handle_message(ConnectionId id, std::string_view text, Time now) {
    Connection* connection = find_unrefused(id);
    if (connection == nullptr) return;
    if (!connection->messages.allows(now)) return refuse(id, Refusal::flood, now);
    std::optional<Message> message = parse_message(text);
    const Hello* hello = message ? std::get_if<Hello>(&*message) : nullptr;
    if (hello != nullptr && !connection->phone) return greet(id, *hello, now);
    if (!message || hello != nullptr || !connection->phone) return refuse(id, Refusal::malformed, now);
    hear(id, std::move(*message), now);
}

void Hub::handle_control_frame(ConnectionId id, Time now) {
    Connection* connection = find_unrefused(id);
    if (connection != nullptr && !connection->messages.allows(now)) refuse(id, Refusal::flood, now);
}

void Hub::handle_closed(ConnectionId id) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) return;
    detach(found->second);
    connections_.erase(found);
}

void Hub::handle_time(Time now) {
    const bool is_beat_due = now >= next_beat_;
    if (is_beat_due) next_beat_ = now + kBeatPeriod;
    std::vector<ConnectionId> overdue;
    for (auto& [id, connection] : connections_) {
        if (now >= connection.drop_at) overdue.push_back(id);
        if (!connection.phone) continue;
        if (now >= connection.heard + kReleaseTime) events_.disconnect(*connection.phone);
        if (is_beat_due) {
            connection.is_beat_due = true;
            ready_.insert(id);
        }
    }
    for (const ConnectionId id : overdue) drop(id);
}

Time Hub::deadline() const {
    Time deadline = wire::kNever;
    for (const auto& [id, connection] : connections_) {
        deadline = std::min(deadline, connection.drop_at);
        if (!connection.phone) continue;
        deadline = std::min(deadline, next_beat_);
        if (events_.is_connected(*connection.phone)) deadline = std::min(deadline, connection.heard + kReleaseTime);
    }
    return deadline;
}

std::optional<Outgoing> Hub::poll_message(ConnectionId id) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) return std::nullopt;
    Connection& connection = found->second;
    if (connection.answer || !connection.phone) return std::exchange(connection.answer, std::nullopt);
    if (std::exchange(connection.is_beat_due, false)) return Outgoing{beat_message()};
    if (std::exchange(connection.is_state_due, false))
        return Outgoing{state_message(phones_.at(*connection.phone).state)};
    return std::nullopt;
}

bool Hub::show(PhoneId phone, std::string json) {
    const auto found = phones_.find(phone);
    if (found == phones_.end() || found->second.state == json) return false;
    found->second.state = std::move(json);
    const std::optional<ConnectionId> id = found->second.connection;
    if (!id) return false;
    connections_.at(*id).is_state_due = true;
    ready_.insert(*id);
    return true;
}

void Hub::remove(PhoneId phone, Time now) {
    admission_.renew();
    const auto found = phones_.find(phone);
    if (found == phones_.end()) return;
    found->second.is_removed = true;
    if (found->second.connection) refuse(*found->second.connection, Refusal::removed, now);
}

Hub::Connection* Hub::find_unrefused(ConnectionId id) {
    const auto found = connections_.find(id);
    return found == connections_.end() || found->second.is_refused ? nullptr : &found->second;
}

void Hub::greet(ConnectionId id, const Hello& hello, Time now) {
    std::optional<PhoneId> known = holder_of(hello.pass);
    const bool was_removed = known && phones_.at(*known).is_removed;
    if (was_removed) known.reset();
    if (!known) {
        const std::optional<Refusal> why = admission_.check(hello, connections_.at(id).address, now);
        if (why) return refuse(id, was_removed ? Refusal::removed : *why, now);
    }
    if (events_.is_full_for(known.value_or(0))) return refuse(id, Refusal::flood, now);
    if (known && phones_.at(*known).connection) refuse(*phones_.at(*known).connection, Refusal::replaced, now);
    if (phones_in() >= kMostPhones) return refuse(id, Refusal::full, now);
    admit(id, known ? *known : add_phone(), now);
}

std::optional<PhoneId> Hub::holder_of(const std::string& pass) const {
    for (const auto& [id, phone] : phones_) {
        if (is_same_secret(phone.pass, pass)) return id;
    }
    return std::nullopt;
}

PhoneId Hub::add_phone() {
    if (phones_.size() >= kMostPasses) {
        phones_.erase(std::ranges::min_element(phones_, {}, [](const auto& entry) {
            return entry.second.connection ? wire::kNever : entry.second.admitted;
        }));
    }
    phones_.emplace(++last_phone_, Phone{.pass = admission_.new_pass()});
    return last_phone_;
}

void Hub::admit(ConnectionId id, PhoneId phone, Time now) {
    Phone& record = phones_.at(phone);
    record.connection = id;
    record.admitted = now;
    Connection& connection = connections_.at(id);
    connection.phone = phone;
    connection.heard = now;
    connection.drop_at = now + kHangUpTime;
    connection.answer = {welcome_message(record.pass)};
    connection.is_state_due = !record.state.empty();
    ready_.insert(id);
    events_.connect(phone);
}

void Hub::hear(ConnectionId id, Message message, Time now) {
    Connection& connection = connections_.at(id);
    const PhoneId phone = *connection.phone;
    Command* command = std::get_if<Command>(&message);
    if (events_.is_full_for(phone) || (command != nullptr && !connection.commands.allows(now))) {
        return refuse(id, Refusal::flood, now);
    }
    connection.heard = now;
    connection.drop_at = now + kHangUpTime;
    events_.connect(phone);
    if (Slide* slide = std::get_if<Slide>(&message)) {
        slide->phone = phone;
        return events_.slide(*slide);
    }
    if (command == nullptr) return events_.hold(phone, std::get<Keys>(message).held);
    command->phone = phone;
    events_.command(std::move(*command));
}

void Hub::refuse(ConnectionId id, Refusal why, Time now) {
    Connection& connection = connections_.at(id);
    detach(connection);
    connection.is_refused = true;
    connection.answer = {refused_message(why), true};
    connection.drop_at = now + kClosingTime;
    ready_.insert(id);
}

void Hub::detach(Connection& connection) {
    const std::optional<PhoneId> phone = std::exchange(connection.phone, std::nullopt);
    if (!phone) return;
    events_.disconnect(*phone);
    phones_.at(*phone).connection.reset();
}

void Hub::drop(ConnectionId id) {
    handle_closed(id);
    dropped_.push_back(id);
}

/// The oldest of the address that has the most gives way. So idle connections keep nobody out, and one address that
/// opens many only pushes out its own.
void Hub::limit_strangers() {
    while (connections_.size() - phones_in() > kMostStrangers) {
        std::map<std::string_view, std::vector<ConnectionId>> strangers;
        for (const auto& [id, connection] : connections_) {
            if (!connection.phone) strangers[connection.address].push_back(id);
        }
        const auto gives_way_later = [](const auto& a, const auto& b) {
            return std::pair(a.second.size(), b.second.front()) < std::pair(b.second.size(), a.second.front());
        };
        drop(std::ranges::max_element(strangers, gives_way_later)->second.front());
    }
}

std::size_t Hub::phones_in() const {
    return std::ranges::count_if(connections_, [](const auto& entry) { return entry.second.phone.has_value(); });
}

}  // namespace piggyback::phones
