#pragma once

#include <map>

#include "session/session.hpp"
#include "ui/toasts.hpp"
#include "ui/ui.hpp"
#include "workshop/build_camera.hpp"
#include "workshop/builder.hpp"
#include "workshop/try_out.hpp"

namespace piggyback::game {

/// A mouse, a pad or a phone at this machine, and what its person is doing.
struct BuildCursor {
    Builder builder;
    /// On the screen.
    Vec2 at;
    /// The player whose it is, or 0 for a device at which nobody sits.
    sim::PlayerId id = 0;
    bool is_mouse = false;
    /// The name of the control that it holds down, and the seconds until that acts again.
    std::string held;
    double repeat_in = 0;
    /// It drags the picture, whatever its tool.
    bool slides = false;
    /// Which properties of its selection are shown.
    int page = 0;
    /// The object whose card is shown, and its corner. That stays put, so that no button runs from the cursor.
    std::pair<int, Vec2> card;
    /// For how long a pad has moved it without a stop.
    double moved_for = 0;
    /// What the others were last told, and when.
    wire::Cursor told;
    Time told_at{};
};

/// This window's part in one piece of work. It lasts through trials, and so do everyone's tools and histories.
class Editor {
public:
    /// The session's draft must have a map.
    Editor(Session& party, Ui& interface, Toasts& notices, const std::string& stock, scene::Camera& world_camera,
           const scene::Camera& interface_camera);

    /// Makes one if that device has none.
    BuildCursor& cursor_of(const Couch::Device& device);
    /// Tells its builder where it now is in the draft.
    void aim(BuildCursor& cursor) const;
    /// Drops its player into the level, or takes them out again. `at_cursor`, or else at the spawn.
    void toggle_trying(BuildCursor& cursor, bool at_cursor);
    bool is_trying(const BuildCursor& cursor) const { return try_out.steered_by(cursor.id) != nullptr; }
    /// Gives the piglets that are trying it the keys that their players hold.
    void steer();
    /// Asks for a trial.
    void play(const BuildCursor& cursor);
    void update(double dt);
    /// The party is no longer in the workshop.
    void suspend();

    const client::SharedDraft& shared() const { return session.client().workshop(); }
    bool is_locked_out() const { return shared().is_locked() && session.hosting() == nullptr; }
    bool is_arena() const { return shown.draft().settings.contains("mode"); }
    Color color_of(sim::PlayerId id) const { return id != 0 ? body_color(session.look_of(id)) : kCream; }

    Session& session;
    Ui& ui;
    Toasts& toasts;
    ShownDraft shown;
    const PropPalette palette;
    BuildCamera camera;
    TryOut try_out;
    std::map<Couch::Device, BuildCursor> cursors;
    /// The device that was last used, whose hint is shown.
    Couch::Device active = Couch::kKeyboard;
    bool shows_all_props = false;
    bool shows_reach = false;
    /// The last that was picked from all the props, which then has a place in the bar.
    std::string picked_prop;

private:
    void send(const edit::Changes& changes);
    void seat_cursors();
    void follow_friends();
    void tell_friends(BuildCursor& cursor);
    Vec2 feet_of(const sim::Player& player) const;
    /// Of a piglet with its feet there, in the level that is being tried.
    sim::Box box_at(Vec2 feet) const;

    /// When this machine's player was last told why an edit was not made.
    std::optional<Time> refused_at_;
};

}  // namespace piggyback::game
