#pragma once

#include <optional>

#include "input/late_jumps.hpp"
#include "phones/phones.hpp"
#include "ui/navigator.hpp"
#include "ui/ui.hpp"

namespace piggyback::game {

/// All that phones can do in the computer's menus. Their buttons never become input events, so no other page or
/// shortcut can be reached: a phone works the level select that it opened, and the widgets that a page shares.
class PhoneMenus {
public:
    /// A phone's page covers the others' game, so it closes when it has not been used for this long.
    static constexpr std::chrono::seconds kLongestIdle{20};

    PhoneMenus(Ui& ui, Navigator& navigator) : ui_(ui), navigator_(navigator) {}

    /// Whether its buttons go to a page, and not to its piglet.
    bool takes_keys_of(const Phone& phone) const;
    /// It never covers a page at which somebody is busy.
    bool can_open_levels() const;
    void open_levels(const Phone& phone, PageId page);
    /// If the page is that phone's own.
    void close(const Phone& phone);
    void close_all(const Phone& phone);
    /// Returns whether a page took it.
    bool press(const Phone& phone, int button);
    void update();

private:
    Ui& ui_;
    Navigator& navigator_;
    /// When a phone last opened or worked its own page.
    Time last_use_{};
    /// While a shared page is open, which comes unasked when thumbs are still at play.
    std::optional<LateJumps> late_jumps_;
};

}  // namespace piggyback::game
