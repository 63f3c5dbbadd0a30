#include "ui/toasts.hpp"

#include "ui/titled_area.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kMostToasts = 3;
constexpr double kToastSpacing = 44;
constexpr double kToastMargin = 12;

/// From the edge of the window to the middle of a row.
double toast_inset(std::size_t row) {
    return 26 + kToastSpacing * static_cast<double>(row);
}

/// Where a stack of `rows` stands: at `bottom`, unless it would hide a bar or the widget that has the focus there.
double toast_floor(const GameObject& screen, double bottom, std::size_t rows) {
    for (const BottomBar* bar : screen.all<BottomBar>())
        bottom = std::min(bottom, bar->object().world_transform().position.y);
    for (const Pages* pages : screen.all<Pages>()) {
        const Widget* focused = pages->focused();
        if (focused == nullptr) continue;
        const double reach = focused->size().y / 2;
        if (focused->middle().y + reach > bottom - toast_inset(rows) + kToastSpacing / 2)
            return std::min(bottom, focused->middle().y - reach);
    }
    return bottom;
}

}  // namespace

Toasts::Toasts(GameObject& overlay, const GameObject& screen) : stack_(overlay.add_child("toasts")), screen_(screen) {
    stack_.add<EachFrame>([this](double dt) { update(dt); });
}

void Toasts::post(const std::string& text, double seconds) {
    const std::vector<Chip*> shown = stack_.all<Chip>();
    for (Chip* chip : shown) {
        if (chip->text == text || (chip == shown.front() && shown.size() == kMostToasts)) chip->object().destroy();
    }
    GameObject& toast = stack_.add_child("toast", {0, toast_inset(stack_.all<Chip>().size()) - kToastSpacing / 2});
    toast.add<Chip>(text, TextStyle{.size = 21, .max_width = 1180});
    toast.add<Lifetime>(seconds, 0.3);
}

void Toasts::update(double dt) {
    const std::vector<Chip*> shown = stack_.all<Chip>();
    if (shown.empty()) return;
    const scene::Camera& camera = stack_.game().camera();
    const Vec2 corner = camera.viewport / camera.zoom / 2;
    const bool aside = has_title_above(screen_, toast_inset(kMostToasts) - kToastSpacing / 2 - corner.y);
    const std::vector<TopBar*> bars = screen_.all<TopBar>();
    const double top = (bars.empty() ? 0 : bars.front()->height) - corner.y;
    stack_.transform.position =
        aside ? Vec2{corner.x - kToastMargin, toast_floor(screen_, corner.y, shown.size())} : Vec2{0, top};
    std::size_t row = 0;
    for (Chip* chip : shown) {
        chip->set_anchor(aside ? 1 : 0.5);
        double& y = chip->object().transform.position.y;
        y = (aside ? -1 : 1) * eased(std::abs(y), toast_inset(row++), dt, 0.15);
    }
}

}  // namespace piggyback::game
