#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "limits.hpp"
#include "piggyback/phones/detail/pad_server.hpp"

namespace piggyback::phones {

/// Turns what phones hold, and whether they are heard, into the events that the game has yet to take.
class EventQueue {
public:
    /// Says Connected, unless it is.
    void connect(PhoneId phone) {
        if (held_.try_emplace(phone, 0).second) push(Connected{phone});
    }

    /// Releases come first, so that a thumb that slides from left to right never holds both.
    void hold(PhoneId phone, int held) {
        const int before = std::exchange(held_.at(phone), held);
        for (const bool down : {false, true}) {
            const int changed = (before ^ held) & (down ? held : before);
            for (int button = 0; button <= kTouchpadButton; ++button) {
                if ((changed >> button & 1) != 0) push(Button{phone, button, down});
            }
        }
    }

    void command(Command command) { push(std::move(command)); }

    /// A window that keeps up gets each, and so the shape of a stroke. For a stuck one they are added up.
    void slide(const Slide& slide) {
        const Untaken& untaken = untaken_[slide.phone];
        Slide* last = untaken.count >= kMostSeparateSlides ? std::get_if<Slide>(&events_.at(untaken.last)) : nullptr;
        if (last == nullptr || last->fingers != slide.fingers) return push(slide);
        last->x = std::clamp(last->x + slide.x, -kMostWidths, kMostWidths);
        last->y = std::clamp(last->y + slide.y, -kMostWidths, kMostWidths);
        last->scale = std::clamp(last->scale * slide.scale, 1 / kMostScale, kMostScale);
    }

    void disconnect(PhoneId phone) {
        if (!is_connected(phone)) return;
        hold(phone, 0);
        held_.erase(phone);
        push(Disconnected{phone});
    }

    bool is_connected(PhoneId phone) const { return held_.contains(phone); }

    /// Whether more from this phone must be refused. All phones together have a bound too, as new ones can keep coming.
    bool is_full_for(PhoneId phone) const {
        const auto found = untaken_.find(phone);
        return (found != untaken_.end() && found->second.count >= kMostUntakenEvents) ||
               events_.size() >= kMostPhones * kMostUntakenEvents;
    }

    std::size_t size() const { return events_.size(); }

    std::vector<Event> take() {
        untaken_.clear();
        return std::exchange(events_, {});
    }

private:
    struct Untaken {
        std::size_t count = 0;
        /// The place of the newest in `events_`.
        std::size_t last = 0;
    };

    template <typename Kind>
    void push(Kind event) {
        Untaken& untaken = untaken_[event.phone];
        untaken = {untaken.count + 1, events_.size()};
        events_.emplace_back(std::move(event));
    }

    /// Of those that are connected.
    std::map<PhoneId, int> held_;
    std::map<PhoneId, Untaken> untaken_;
    std::vector<Event> events_;
};

}  // namespace piggyback::phones
