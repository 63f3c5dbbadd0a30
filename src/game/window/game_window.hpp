#pragma once

#include <functional>
#include <optional>

#include "input/pad_locks.hpp"
#include "input/playtest_input.hpp"
#include "menus/joining.hpp"
#include "phones/phones.hpp"
#include "piggyback/platform/detail/loss_watch.hpp"
#include "ui/fade.hpp"
#include "ui/layers.hpp"
#include "ui/toasts.hpp"
#include "window/app.hpp"
#include "window/frame_pacer.hpp"
#include "window/pointer.hpp"
#include "window/router.hpp"
#include "world/world_services.hpp"

namespace piggyback::game {

/// One window. It owns the services that its screens use, hands them its events, and draws them. Nothing outside
/// this folder knows it.
class GameWindow {
    // These come first, as the services are built on them.
    platform::Window window_;
    scene::Game world_;
    scene::Game interface_;
    /// Toasts and the fade, which outlive a change of screen.
    scene::Game overlay_;
    Fade& fade_;

public:
    GameWindow(App& owner, const platform::Window::Options& options);
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    ~GameWindow();

    void handle(const platform::Event& event, Time now, bool has_focus);
    /// Returns when it began to present, or nothing if the picture was unchanged and it did not have to.
    std::optional<Time> frame(Time now, bool must_present = false);
    FrameRate frame_rate() const;
    /// A page is open, and nothing has moved or been pressed for a while.
    bool is_at_rest() const;

    /// Leaves empty layers, and no pages.
    void clear_screen();
    void behind_fade(std::function<void()> change) { fade_.cover(std::move(change)); }
    const Layers& layers() const { return *layers_; }
    const GameObject& overlay() { return overlay_.world(); }
    platform::Window& native() { return window_; }

    App& app;
    FrameClock clock;
    Animation animation;
    Sounds sounds;
    Ui ui;
    WorldServices world_services;
    Toasts toasts;
    Router router;
    Connector connector;
    Joining joining;
    PadLocks pads;
    Phones phones;
    PlaytestInput playtest;
    bool quit = false;

private:
    bool is_playtest() const { return app.launch.playtest > 0; }
    bool point(const platform::MouseEvent& mouse);
    void apply_settings();
    void fit_window();
    void sync_text_input();
    /// Returns whether the picture differs from the one in the window.
    bool draw();

    platform::LossWatch losses_{window_};
    Canvas canvas_;
    Painter world_painter_;
    Painter interface_painter_;
    std::optional<Layers> layers_;
    Pointer pointer_;
    bool full_screen_ = false;
    std::optional<bool> vsync_wanted_;
    bool vsync_works_ = false;
    Time last_frame_{};
    Time last_activity_{};
};

Time clock_now();

}  // namespace piggyback::game
