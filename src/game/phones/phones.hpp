#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "phones/phone_state.hpp"
#include "piggyback/game/detail/phone_gateway.hpp"
#include "piggyback/store/detail/buffered_records.hpp"
#include "session/session.hpp"

namespace piggyback::game {

/// The button of a phone that is sim::kJump.
inline constexpr int kPhoneJump = 2;
static_assert(1 << kPhoneJump == sim::kJump);

struct Phone {
    phones::PhoneId id = 0;
    /// It has given a name, and wants a piglet.
    bool has_joined = false;
    LocalPlayer player;
    Time away_since{};
    PhoneAlert buzz;
    PhoneAlert notice;
    std::optional<PhoneState> shown;
};

/// What phones are to a party.
class PhoneListener {
public:
    PhoneListener() = default;
    PhoneListener(const PhoneListener&) = delete;
    PhoneListener& operator=(const PhoneListener&) = delete;
    virtual ~PhoneListener() = default;

    /// It has joined or left, or its player has changed.
    virtual void on_change(const Phone& phone) = 0;
    /// The party is taking a break in a level, which would begin afresh if its players were let go.
    virtual bool is_on_break() const = 0;
    // These are called only for a phone that has joined.
    virtual void on_button(Phone& phone, int button, bool down) = 0;
    virtual void on_command(Phone& phone, const phones::Command& command) = 0;
    virtual void on_slide(const Phone& phone, const phones::Slide& slide) = 0;
    virtual void describe(const Phone& phone, PhoneState& state) const = 0;
};

/// The phones at one window, and the invitation by which they come. They outlast screens and parties.
class Phones {
public:
    /// After this a phone that is away loses its seat. A break in a level does not count.
    static constexpr std::chrono::minutes kLongestAbsence{5};

    /// `wake` ends the frame loop's wait, from any thread. The truffles in `records` earn hats for all who play here.
    Phones(std::shared_ptr<const PhoneGateway> gateway, std::function<void()> wake,
           const store::BufferedRecords& records)
        : gateway_(std::move(gateway)), wake_(std::move(wake)), records_(records) {}

    /// Listens, if it does not yet, and looks up this machine's addresses. Throws std::runtime_error with the cause.
    void start();
    /// Sends every phone away, and no longer listens.
    void stop();
    bool is_on() const { return server_ != nullptr; }

    /// The text of the QR code.
    const std::string& url() const { return url_; }
    const std::vector<std::string>& addresses() const { return addresses_; }
    /// The one that is offered.
    const std::string& address() const { return address_; }
    void offer_next_address();
    // These need `is_on`.
    std::string short_address() const;
    std::string code() const { return server_->code(); }
    void change_code();
    void remove(phones::PhoneId id);

    /// Acts on all that has come from the phones.
    void poll(Time now);
    /// Once a frame, after the party's: tells each phone what has changed for it.
    void publish(Time now);
    void add_chat(std::string name, std::string text);

    std::map<phones::PhoneId, Phone>& all() { return phones_; }
    /// Whether, since the last frame, a phone has joined or has pressed jump.
    bool wants_to_play() const { return wants_to_play_; }

    /// Null outside a party.
    PhoneListener* listener = nullptr;
    /// The next party's screen opens with the invitation.
    bool invites_on_arrival = false;
    bool shows_corner_code = true;

private:
    void on(const phones::Connected& event, Time now);
    void on(const phones::Disconnected& event, Time now);
    void on(const phones::Button& event, Time now);
    void on(const phones::Command& command, Time now);
    void on(const phones::Slide& slide, Time now);
    void set_name(Phone& phone, const std::string& name, bool joins);
    void changed(const Phone& phone) const;
    void forget(phones::PhoneId id);
    void update_url();

    std::shared_ptr<const PhoneGateway> gateway_;
    std::function<void()> wake_;
    const store::BufferedRecords& records_;
    std::unique_ptr<phones::PadServer> server_;
    std::vector<std::string> addresses_;
    std::string address_;
    std::string url_;
    std::map<phones::PhoneId, Phone> phones_;
    std::vector<PhoneChatLine> chat_;
    bool wants_to_play_ = false;
};

}  // namespace piggyback::game
