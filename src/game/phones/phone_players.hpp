#pragma once

#include <map>

#include "controls/controls.hpp"
#include "phones/phone_menus.hpp"
#include "phones/phone_touchpads.hpp"
#include "phones/phones.hpp"

namespace piggyback::game {

/// The phones in a party: it seats them, passes on their buttons and commands, and says how each is doing.
class PhonePlayers : public scene::Component, public PhoneListener {
public:
    PhonePlayers(Phones& phones, Controls& controls, Session& session, Ui& ui, Navigator& navigator,
                 LevelCatalog& levels)
        : phones_(phones), controls_(controls), session_(session), ui_(ui), levels_(levels), menus_(ui, navigator) {}

    void on_change(const Phone& phone) override;
    bool is_on_break() const override;
    void on_button(Phone& phone, int button, bool down) override;
    void on_command(Phone& phone, const phones::Command& command) override;
    void on_slide(const Phone& phone, const phones::Slide& slide) override { touchpads_.slide(phone, slide); }
    void describe(const Phone& phone, PhoneState& state) const override;

private:
    /// What a phone is alerted to when it becomes true.
    struct Moment {
        bool is_out = false;
        bool has_cleared = false;
        bool is_asked = false;
        bool is_playing = false;
        bool is_benched = false;
        bool lacks_slot = false;
    };

    void awake() override;
    void update(double dt) override;
    void on_destroy() override { phones_.listener = nullptr; }

    /// Null until the server has seated it.
    const wire::Member* member_of(const Phone& phone) const;
    void request(Phone& phone, const phones::Command& command, const wire::Member& member);
    void take_in(const client::Happening& happening);
    void follow_computer(Phone& phone);
    void alert(Phone& phone);
    PhoneStatus status_of(const wire::Member* member) const;
    bool offers_levels() const;

    Phones& phones_;
    Controls& controls_;
    Session& session_;
    Ui& ui_;
    LevelCatalog& levels_;
    PhoneMenus menus_;
    PhoneTouchpads touchpads_{ui_, menus_};
    /// For each phone that is on the couch.
    std::map<phones::PhoneId, Moment> moments_;
    std::vector<wire::Motion> motions_;
    /// A refusal does not say whose request it answers, so it goes to the phone that asked just before.
    phones::PhoneId last_asker_ = 0;
    Time last_asked_{};
};

}  // namespace piggyback::game
