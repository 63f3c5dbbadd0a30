#include "window/game_window.hpp"

#include <algorithm>
#include <utility>

#include "draw/asset_file.hpp"
#include "mode_view/mode_view.hpp"
#include "piggyback/platform/detail/desktop.hpp"
#include "piggyback/platform/detail/waker.hpp"
#include "ui/input_notices.hpp"
#include "ui/titled_area.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

constexpr Time kHiddenPeriod = 200ms;
/// After a longer pause, animations go on from where they were.
constexpr Time kLongestUpdate = 250ms;
constexpr Time kTimeToRest = 500ms;

bool is_full_screen_key(const platform::KeyEvent& event) {
    namespace key = platform::key;
    return event.key == key::kF11 || (event.alt && (event.key == key::kEnter || event.key == key::kKeypadEnter));
}

/// Returns whether a handler took it.
bool offer(scene::Game& layer, const platform::Event& event) {
    const std::vector<InputHandler*> handlers = layer.world().all<InputHandler>();
    return std::any_of(handlers.rbegin(), handlers.rend(), [&](InputHandler* handler) {
        return dynamic_cast<scene::Component&>(*handler).is_live() && handler->on_input(event);
    });
}

void paint(scene::Game& layer, Painter& painter) {
    for (Drawable* drawable : layer.world().all<Drawable>()) drawable->draw(painter);
}

void keep_by_mode(ReplayLibrary& replays, const content::Played& played) {
    if (const auto keep = mode_entry(played.replay.level.get()).view->keep) keep(replays, played);
}

}  // namespace

Time clock_now() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

GameWindow::GameWindow(App& owner, const platform::Window::Options& options)
    : window_(options),
      fade_(overlay_.world().add_child("fade").add<Fade>()),
      app(owner),
      clock{clock_now()},
      animation(app.preferences.settings(), clock),
      // Of a play-test's windows, only the one with the focus is heard.
      sounds(app.audio, [this] { return !is_playtest() || window_.has_focus(); }),
      ui(app.preferences.strings(), sounds, clock, app.preferences.settings()),
      world_services{app.preferences.strings(), sounds, animation, app.launch.assets, app.pictures, ui},
      toasts(overlay_.world(), interface_.world()),
      router(*this),
      connector(app.network, app.launch, app.preferences, std::bind_front(keep_by_mode, std::ref(app.replays))),
      joining(connector, ui, router, app.preferences, app.launch),
      pads(app.launch.data_folder),
      phones(app.launch.phone_gateway, platform::event_waker(), app.levels.records),
      world_painter_(canvas_, app.typeface, app.launch.assets / "art", world_.camera()),
      interface_painter_(canvas_, app.typeface, app.launch.assets / "art", interface_.camera()),
      last_frame_(clock.now) {
    window_.set_icon(platform::Image::from_svg(read_asset(app.launch.assets / "art/icon.svg"), {64, 64}));
    clear_screen();
    add_input_notices(overlay_.world(), ui, toasts, app.preferences.settings(), app.pad_file_problem);
}

/// Components may use any service as they are destroyed, so they go first.
GameWindow::~GameWindow() {
    interface_.clear();
    world_.clear();
    connector.end_session();
}

void GameWindow::clear_screen() {
    interface_.clear();
    world_.clear();
    fit_window();
    layers_.emplace(
        Layers{world_.world().add_child("screen"), interface_.world().add_child("hud"), interface_.world()});
    ui.start_pages(interface_.world().add_child("pages"));
}

void GameWindow::handle(const platform::Event& event, Time now, bool has_focus) {
    clock.now = now;
    if (std::holds_alternative<platform::PadTouched>(event)) {
        last_activity_ = now;
        return phones.poll(now);
    }
    if (!pads.accepts(event, has_focus)) return ui.held.forget(event);
    ui.held.note(event);
    ui.device = Couch::device_of(event);
    const bool had_page = ui.pages().is_open();
    last_activity_ = now;
    pointer_.handle(event);
    const auto* key = std::get_if<platform::KeyEvent>(&event);
    if (std::holds_alternative<platform::CloseRequest>(event)) {
        quit = true;
    } else if (key != nullptr && key->down && is_full_screen_key(*key) && !is_playtest()) {
        const bool on = !app.preferences.settings().full_screen;
        if (!key->repeat) app.preferences.change([on](store::Settings& s) { s.full_screen = on; });
    } else if (const auto* mouse = std::get_if<platform::MouseEvent>(&event)) {
        point(*mouse);
    } else if (!offer(overlay_, event) && !offer(interface_, event)) {
        offer(world_, event);
    }
    // The press that closes a menu is not a jump as well.
    if (had_page && !ui.pages().is_open()) ui.held.forget(event);
    // At once, as the next key may be meant for a field that this one opened.
    sync_text_input();
}

bool GameWindow::point(const platform::MouseEvent& mouse) {
    if (mouse.kind == platform::MouseEvent::Kind::press) ui.note_press(mouse.repeat);
    using Kind = scene::PointerEvent::Kind;
    const Kind kind = mouse.kind == platform::MouseEvent::Kind::press     ? Kind::press
                      : mouse.kind == platform::MouseEvent::Kind::release ? Kind::release
                                                                          : Kind::move;
    const Vec2 at{mouse.x, mouse.y};
    return overlay_.point(kind, at) || interface_.point(kind, at) || world_.point(kind, at);
}

std::optional<Time> GameWindow::frame(Time now, bool must_present) {
    const Time began = clock_now();
    clock.now = now;
    clock.is_paused = has_large_card(interface_.world());
    if (clock.is_paused) clock.time_paused += now - last_frame_;
    const Time elapsed = std::clamp(now - std::exchange(last_frame_, now), Time{}, kLongestUpdate);
    const double dt = std::chrono::duration<double>(elapsed).count();
    phones.poll(now);
    connector.frame(now);
    // A minimised window would show it to nobody.
    if (const auto trouble = window_.is_hidden() ? std::nullopt : app.take_trouble()) toasts.report(*trouble);
    if (const auto news = window_.is_hidden() ? std::nullopt : app.my_levels.take_news())
        toasts.post(ui.text(news->key, news->detail), news->seconds);
    apply_settings();
    fit_window();
    overlay_.update(dt);
    world_.update(dt);
    interface_.update(dt);
    phones.publish(now);
    sync_text_input();
    if (window_.is_hidden()) return std::nullopt;

    const bool changed = draw();
    if (changed) last_activity_ = now;
    // In play a GPU gets every frame, as one that has idled is slow to answer the next key.
    const bool gets_every_frame = vsync_works_ && !ui.pages().is_open();
    if (!changed && !must_present && !gets_every_frame) return std::nullopt;
    canvas_.submit(window_);
    const Time submitted = clock_now();
    clock.work_time = submitted - began;
    window_.present();
    return submitted;
}

bool GameWindow::is_at_rest() const {
    return ui.pages().is_open() && !window_.is_hidden() && clock.now - last_activity_ > kTimeToRest;
}

void GameWindow::apply_settings() {
    // Play-test windows keep their tiles, and waiting for the screen in each in turn would divide the frame rate.
    const bool tiled = is_playtest();
    const store::Settings& settings = app.preferences.settings();
    const bool full_screen = settings.full_screen && !tiled;
    if (std::exchange(full_screen_, full_screen) != full_screen) window_.set_full_screen(full_screen);
    const bool vsync = settings.vsync && !tiled && app.launch.fps == 0;
    if (std::exchange(vsync_wanted_, vsync) != vsync) vsync_works_ = window_.set_vsync(vsync);
}

void GameWindow::fit_window() {
    const auto [w, h] = window_.pixels();
    const Vec2 viewport{1.0 * std::max(w, 1), 1.0 * std::max(h, 1)};
    world_.camera().viewport = viewport;
    interface_.camera() = {.zoom = std::min(viewport.x / kUiSize.x, viewport.y / kUiSize.y), .viewport = viewport};
    overlay_.camera() = interface_.camera();
}

FrameRate GameWindow::frame_rate() const {
    if (window_.is_hidden() && !is_playtest()) return {kHiddenPeriod};
    const int cap = app.launch.fps > 0 ? app.launch.fps : app.preferences.settings().frame_cap;
    const int refresh_rate = window_.refresh_rate();
    // A cap below the refresh rate keeps the queue empty by itself.
    if (cap > 0 && (!vsync_works_ || cap < refresh_rate)) return {Time(1s) / cap};
    return {Time(1s) / refresh_rate, vsync_works_, platform::monitor_of(window_), full_screen_};
}

void GameWindow::sync_text_input() {
    const Widget* focused = ui.pages().focused();
    const std::optional<Area> caret = focused != nullptr ? focused->caret() : std::nullopt;
    if (!window_.has_focus() && is_playtest()) return;  // SDL has one input method for all windows
    if (!caret) {
        window_.set_text_input(std::nullopt);
        return;
    }
    const Vec2 corner = interface_.camera().to_screen(caret->min);
    const Vec2 size = (caret->max - caret->min) * interface_.camera().zoom;
    window_.set_text_input(platform::Rect{static_cast<int>(corner.x), static_cast<int>(corner.y),
                                          static_cast<int>(size.x), static_cast<int>(size.y)});
}

bool GameWindow::draw() {
    if (losses_.take_textures_lost()) {
        world_painter_.forget_textures();
        interface_painter_.forget_textures();
    }
    canvas_.begin();
    world_painter_.begin();
    paint(world_, world_painter_);
    interface_painter_.begin();
    paint(interface_, interface_painter_);
    paint(overlay_, interface_painter_);
    return losses_.take_picture_lost() || canvas_.differs_from_last();
}

}  // namespace piggyback::game
