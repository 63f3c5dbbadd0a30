#pragma once

#include "ui/navigator.hpp"

namespace piggyback::game {

class GameWindow;

/// Builds a window's screens and pages, giving each the services that routes.def lists for it.
class Router : public Navigator {
public:
    explicit Router(GameWindow& window) : window_(window) {}

    using Navigator::fade_to;
    using Navigator::open;
    void show(ScreenId screen) override;
    void fade_to(ScreenId screen, std::function<void()> then) override;
    void open(PageId page, bool fixed) override;
    void watch(std::shared_ptr<const content::Replay> replay) override;
    void quit() override;

private:
    GameWindow& window_;
};

}  // namespace piggyback::game
