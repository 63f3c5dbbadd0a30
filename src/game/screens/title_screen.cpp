// The logo, until a key or a click.
#include "menus/party_list.hpp"
#include "phones/inviting.hpp"
#include "screens/dropped_files.hpp"
#include "ui/layers.hpp"
#include "world/parade.hpp"
#include "world/scenery.hpp"
#include "world/world_services.hpp"

namespace piggyback::game {
namespace {

class ClickAnywhere : public scene::Component {
public:
    explicit ClickAnywhere(std::function<void()> action) : action_(std::move(action)) {}

private:
    bool on_pointer(const scene::PointerEvent& event) override {
        if (event.kind == scene::PointerEvent::Kind::press) action_();
        return true;
    }

    std::function<void()> action_;
};

}  // namespace

void title_screen(const Layers& layers, Ui& ui, Navigator& navigator, Toasts& toasts, Connector& connector,
                  Joining& joining, MyLevels& my_levels, Phones& phones, const WorldServices& services) {
    services.sounds.play_music(kTitleMusic);
    add_scenery(layers.world, services.animation);
    accept_dropped_files(layers.over_pages, ui.strings(), navigator, toasts, connector, joining, my_levels);
    add_parade(layers.world, services.animation, 4);
    GameObject& hud = layers.hud;
    layers.world.add<EachFrame>([&pages = ui.pages(), &hud](double /*dt*/) { hud.set_active(!pages.is_open()); });
    add_logo(hud, {0, -210}, 150);
    add_label(hud, ui.text("title.motto"), {0, -88}, {.size = 30, .max_width = 1100});
    hud.add_child("prompt", {0, -18}).add<Chip>(ui.text("title.start"), TextStyle{26});
    add_party_rows(ui, connector.start_search(), joining, hud, {0, 70}, {3, 82, {430, 0}});
    add_button(ui, add_anchored(hud, "corner", {1, -1}, {24, 42}), "phones", {-125, 0}, navigator.opens(PageId::phones),
               {250, 48});
    host_for_phones(hud, phones, connector, [&joining] { joining.host_or_explain(); });

    const auto start = [&ui, &navigator] {
        ui.play("click");
        navigator.fade_to(ScreenId::home);
    };
    hud.add<ClickAnywhere>(start);
    hud.add<OnInput>([start](const platform::Event& event) {
        if (pressed_key(event) >= 0 || pressed_button(event) >= 0) start();
        return true;
    });
}

}  // namespace piggyback::game
