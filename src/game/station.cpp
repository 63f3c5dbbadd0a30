#include "station.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "input/handler.hpp"
#include "ui/fade.hpp"
#include "ui/toasts.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

constexpr Time kHiddenPeriod = 200ms;
/// After a longer pause, animations go on from where they were.
constexpr Time kLongestUpdate = 250ms;

bool offer(scene::Game& layer, const platform::Event& event) {
    const std::vector<InputHandler*> handlers = layer.world().all<InputHandler>();
    return std::any_of(handlers.rbegin(), handlers.rend(), [&](InputHandler* handler) {
        return dynamic_cast<scene::Component&>(*handler).is_live() && handler->on_input(event);
    });
}

void paint(scene::Game& layer, Painter& painter) {
    for (Drawable* drawable : layer.world().all<Drawable>()) drawable->draw(painter);
}

}  // namespace

Time clock_now() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

Station::Station(Shared& common, const platform::Window::Options& options)
    : shared(common),
      pads(common.data_folder),
      window_(options),
      world_painter_(window_, shared.typeface, shared.assets / "art", world_.camera()),
      ui_painter_(window_, shared.typeface, shared.assets / "art", ui_.camera()),
      now_(clock_now()),
      last_frame_(now_) {
    window_.set_icon(platform::Image::from_svg(read_asset(shared.assets / "art/icon.svg"), {64, 64}));
    fit_window();
    overlay_.world().add_child("fade").add<Fade>();
    add_anchored(overlay_.world(), "toasts", {0, -1}).add<Toasts>(0.5);
    add_anchored(overlay_.world(), "corner toasts", {1, -1}, {44, 8}).add<Toasts>(1);
    show([](Station& /*station*/) {});
}

/// Components may use any part of the station as they are destroyed.
Station::~Station() {
    ui_.clear();
    world_.clear();
    end_session();
}

void Station::end_session() {
    keep_played(true);
    session.reset();
}

void Station::keep_played(bool leaving) {
    if (!session) return;
    for (content::Played& played : session->visit.client().poll_played(leaving)) shared.archive.keep(std::move(played));
}

GameObject& Station::interlude() {
    const auto show_screen = [stage = stage_, hud = hud_](bool shown) {
        stage->set_active(shown);
        hud->set_active(shown);
    };
    show_screen(false);
    GameObject& object = world_.world().add_child("interlude");
    object.add<OnDestroy>([show_screen] { show_screen(true); });
    return object;
}

void Station::show(const Screen& screen) {
    ui_.clear();
    world_.clear();
    fit_window();
    stage_ = &world_.world().add_child("stage");
    hud_ = &ui_.world().add_child("hud");
    pages_ = &ui_.world().add_child("pages").add<Pages>(*this);
    screen(*this);
}

void Station::fade_to(Screen screen) {
    overlay_.world().find("fade")->get<Fade>()->cover([this, next = std::move(screen)] { show(next); });
}

void Station::toast(const std::string& text, double seconds) {
    // A party's news can come at any time, and should not cover the title of a page.
    overlay_.world()
        .find(session && pages().is_open() ? "corner toasts" : "toasts")
        ->get<Toasts>()
        ->post(text, seconds);
}

void Station::play(const std::string& sound) {
    if (shared.launch.playtest == 0 || window_.has_focus()) shared.audio.play(sound);
}

void Station::handle(const platform::Event& event, Time now, bool has_focus) {
    now_ = now;
    if (!pads.accepts(event, has_focus)) return;
    if (std::holds_alternative<platform::CloseRequest>(event)) {
        quit = true;
    } else if (pressed_key(event) == platform::key::kF11 && shared.launch.playtest == 0) {
        shared.change_settings([on = !shared.settings().full_screen](store::Settings& s) { s.full_screen = on; });
    } else if (const auto* mouse = std::get_if<platform::MouseEvent>(&event)) {
        point(*mouse);
    } else if (!offer(overlay_, event) && !offer(ui_, event)) {
        offer(world_, event);
    }
}

bool Station::point(const platform::MouseEvent& mouse) {
    if (mouse.kind == platform::MouseEvent::Kind::press && !mouse.repeat) click_began_ = now_;
    const auto kind = static_cast<scene::PointerEvent::Kind>(mouse.kind);
    const Vec2 at{mouse.x, mouse.y};
    return overlay_.point(kind, at) || ui_.point(kind, at) || world_.point(kind, at);
}

void Station::frame(Time now) {
    const Time began = clock_now();
    now_ = now;
    const Time elapsed = std::clamp(now - std::exchange(last_frame_, now), Time{}, kLongestUpdate);
    const double dt = std::chrono::duration<double>(elapsed).count();
    if (session) session->frame(now);
    keep_played(false);
    if (const auto trouble = shared.take_trouble()) report(*trouble);
    fit_window();
    overlay_.update(dt);
    world_.update(dt);
    ui_.update(dt);
    sync_text_input();
    if (window_.is_hidden()) return;
    draw();
    work_time_ = clock_now() - began;
    window_.present();
}

void Station::fit_window() {
    // Play-test windows keep their tiles, and waiting for the screen in each in turn would divide the frame rate.
    const bool tiled = shared.launch.playtest > 0;
    const store::Settings& settings = shared.settings();
    const bool full_screen = settings.full_screen && !tiled;
    if (std::exchange(full_screen_, full_screen) != full_screen) window_.set_full_screen(full_screen);
    const bool vsync = settings.vsync && !tiled && shared.launch.fps == 0;
    if (std::exchange(vsync_wanted_, vsync) != vsync) vsync_works_ = window_.set_vsync(vsync);

    const auto [w, h] = window_.pixels();
    const Vec2 viewport{1.0 * std::max(w, 1), 1.0 * std::max(h, 1)};
    world_.camera().viewport = viewport;
    ui_.camera() = {.zoom = std::min(viewport.x / kUiSize.x, viewport.y / kUiSize.y), .viewport = viewport};
    overlay_.camera() = ui_.camera();
}

Time Station::frame_period() const {
    if (window_.is_hidden() && shared.launch.playtest == 0) return kHiddenPeriod;
    const int cap = shared.launch.fps > 0 ? shared.launch.fps : shared.settings().frame_cap;
    // Vsync sets the pace where it works. The limit is for a covered window, where it may not wait at all.
    return Time(1s) / (cap > 0 ? cap : window_.refresh_rate() * (vsync_works_ ? 2 : 1));
}

void Station::sync_text_input() {
    const std::optional<Area> caret = std::exchange(caret_, std::nullopt);
    if (!window_.has_focus() && shared.launch.playtest > 0) return;  // SDL has one input method for all windows
    if (!caret) {
        window_.set_text_input(std::nullopt);
        return;
    }
    const Vec2 corner = ui_.camera().to_screen(caret->min);
    const Vec2 size = (caret->max - caret->min) * ui_.camera().zoom;
    window_.set_text_input(platform::Rect{static_cast<int>(corner.x), static_cast<int>(corner.y),
                                          static_cast<int>(size.x), static_cast<int>(size.y)});
}

void Station::draw() {
    world_painter_.begin();
    paint(world_, world_painter_);
    ui_painter_.begin();
    paint(ui_, ui_painter_);
    paint(overlay_, ui_painter_);
}

}  // namespace piggyback::game
