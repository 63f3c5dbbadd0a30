#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "draw/drawables.hpp"
#include "input/key_tape.hpp"
#include "input/pad_claims.hpp"
#include "session.hpp"
#include "shared.hpp"
#include "ui/pages.hpp"

namespace piggyback::game {

/// The interface is laid out in this size, around (0, 0), and scaled to fit the window.
inline constexpr Vec2 kUiSize{1280, 720};

/// One window and all that happens in it. A screen is a function that builds objects in `world` and `hud`.
class Station {
public:
    using Screen = std::function<void(Station&)>;

    Station(Shared& common, const platform::Window::Options& options);
    Station(const Station&) = delete;
    Station& operator=(const Station&) = delete;
    ~Station();

    void handle(const platform::Event& event, Time now, bool has_focus);
    void frame(Time now);
    /// The time that a frame should take, at the least.
    Time frame_period() const;

    /// Replaces the screen at once, or behind a fade.
    void show(const Screen& screen);
    void fade_to(Screen screen);
    /// Keeps a run that is going on. Objects that use the session must be cleared first.
    void end_session();

    GameObject& world() { return *stage_; }
    /// Hides and stills `world` and `hud` for as long as the returned object lives.
    GameObject& interlude();
    GameObject& hud() { return *hud_; }
    GameObject& over_pages() { return ui_.world(); }
    Pages& pages() { return *pages_; }
    const scene::Camera& ui_camera() { return ui_.camera(); }
    platform::Window& window() { return window_; }

    void toast(const std::string& text, double seconds = 3.5);
    /// A toast that stays long enough for a cause to be read.
    void report(const std::string& trouble) { toast(trouble, 12); }
    /// Heard only from the window with the focus, when there are several.
    void play(const std::string& sound);
    /// A text field calls this at each update for as long as it wants the input method.
    void want_text_input(const Area& caret) { caret_ = caret; }

    template <typename... Arguments>
    std::string text(const std::string& key, const Arguments&... arguments) const {
        return shared.strings(key, arguments...);
    }

    Time now() const { return now_; }
    /// When the latest click began; the presses of a double click count as one.
    Time click_began() const { return click_began_; }
    /// How long the last frame took to update and draw.
    Time work_time() const { return work_time_; }
    bool is_in_menu() const { return pages_->is_open(); }
    bool is_calm() const { return shared.settings().reduced_motion; }

    Shared& shared;
    std::unique_ptr<Session> session;
    /// Kept from the title screen to the party list, so that the list is ready.
    std::unique_ptr<client::Search> search;
    PadClaims pads;
    bool quit = false;

    // For play-tests.
    std::optional<std::string> fixed_name;
    /// While set, it is given the input that reaches this window's players.
    std::function<void(const platform::Event&)> mirror;
    KeyTape tape;

private:
    bool point(const platform::MouseEvent& mouse);
    void keep_played(bool leaving);
    void fit_window();
    void sync_text_input();
    void draw();

    platform::Window window_;
    scene::Game world_;
    scene::Game ui_;
    /// Toasts and the fade, which outlive a change of screen.
    scene::Game overlay_;
    Painter world_painter_;
    Painter ui_painter_;
    GameObject* stage_ = nullptr;
    GameObject* hud_ = nullptr;
    Pages* pages_ = nullptr;
    std::optional<Area> caret_;
    std::optional<bool> full_screen_;
    std::optional<bool> vsync_wanted_;
    bool vsync_works_ = false;
    Time now_{};
    Time click_began_{};
    Time last_frame_{};
    Time work_time_{};
};

Time clock_now();

}  // namespace piggyback::game
