#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "piggyback/content/replay.hpp"

namespace piggyback::game {

enum class ScreenId : std::uint8_t {
#define SCREEN(name, ...) name,
#define PAGE(name, ...)
#include "ui/routes.def"
};

enum class PageId : std::uint8_t {
#define SCREEN(name, ...)
#define PAGE(name, ...) name,
#include "ui/routes.def"
};

/// Goes to the screens and pages of routes.def, so that a caller need not have what they use.
class Navigator {
public:
    Navigator() = default;
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    virtual ~Navigator() = default;

    /// Replaces the screen at once.
    virtual void show(ScreenId screen) = 0;
    /// Replaces it behind a fade, and then calls `then`, if there is one.
    virtual void fade_to(ScreenId screen, std::function<void()> then) = 0;
    /// With `fixed`, Esc does not close it.
    virtual void open(PageId page, bool fixed) = 0;
    virtual void watch(std::shared_ptr<const content::Replay> replay) = 0;
    virtual void quit() = 0;

    void fade_to(ScreenId screen) { fade_to(screen, nullptr); }
    void open(PageId page) { open(page, false); }
    /// An action that opens `page`.
    std::function<void()> opens(PageId page) {
        return [this, page] { open(page); };
    }
};

}  // namespace piggyback::game
