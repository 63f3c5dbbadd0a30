#include "window/router.hpp"

#include <stdexcept>
#include <type_traits>

#include "replay/replay_page.hpp"
#include "window/game_window.hpp"

namespace piggyback::game {

#define SCREEN(name, ...) void name##_screen(__VA_ARGS__);
#define PAGE(name, ...) Pages::Page name##_page(__VA_ARGS__);
#include "ui/routes.def"

namespace {

template <typename Wanted, typename First, typename... Rest>
Wanted first_of_type(First& first, Rest&... rest) {
    if constexpr (std::is_same_v<std::remove_cvref_t<Wanted>, std::remove_cv_t<First>>) {
        return first;
    } else {
        static_assert(sizeof...(Rest) > 0, "routes.def asks for a type that `service` does not list");
        return first_of_type<Wanted>(rest...);
    }
}

/// All that a screen or a page can ask for.
template <typename Wanted>
Wanted service(GameWindow& window) {
    App& app = window.app;
    if constexpr (std::is_pointer_v<Wanted>) {
        return window.connector.session();
    } else if constexpr (std::is_same_v<std::remove_cvref_t<Wanted>, Session>) {
        if (window.connector.session() == nullptr) throw std::logic_error("this page needs a party");
        return *window.connector.session();
    } else {
        return first_of_type<Wanted>(app.launch, app.levels, app.replays, app.my_levels, app.preferences,
                                     app.preferences.settings(), app.preferences.strings(), window.clock,
                                     window.animation, window.sounds, window.world_services, window.ui, window.toasts,
                                     window.layers(), static_cast<Navigator&>(window.router), window.connector,
                                     window.joining, window.pads, window.phones, window.playtest);
    }
}

template <typename Result, typename... Needs>
Result call_with_services(Result (*build)(Needs...), [[maybe_unused]] GameWindow& window) {
    return build(service<Needs>(window)...);
}

}  // namespace

void Router::show(ScreenId screen) {
    window_.clear_screen();
    switch (screen) {
#define SCREEN(name, ...) \
    case ScreenId::name:  \
        return call_with_services(name##_screen, window_);
#define PAGE(name, ...)
#include "ui/routes.def"
    }
}

void Router::fade_to(ScreenId screen, std::function<void()> then) {
    window_.behind_fade([this, screen, after = std::move(then)] {
        show(screen);
        if (after) after();
    });
}

void Router::open(PageId page, bool fixed) {
    switch (page) {
#define SCREEN(name, ...)
#define PAGE(name, ...) \
    case PageId::name:  \
        return window_.ui.pages().open(call_with_services(name##_page, window_), fixed);
#include "ui/routes.def"
    }
}

void Router::watch(std::shared_ptr<const content::Replay> replay) {
    App& app = window_.app;
    window_.ui.pages().open(replay_page(std::move(replay), window_.ui, window_.layers(), window_.world_services,
                                        app.preferences.settings(), app.replays, window_.connector.session()));
}

void Router::quit() {
    window_.quit = true;
}

}  // namespace piggyback::game
