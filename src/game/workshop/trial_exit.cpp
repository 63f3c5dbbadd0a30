#include "workshop/trial_exit.hpp"

#include "piggyback/content/detail/workshop.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {

void add_trial_exit(GameObject& hud, Ui& ui, Session& session) {
    const auto go_back = [&ui, &session] { session.propose(ui.slot(), {wire::Motion::level, content::kWorkshopId}); };
    GameObject& corner = add_anchored(hud, "trial", {-1, -1}, {94, 76});
    Button& button = add_button(ui, corner, "build.return", {}, go_back, {140, 36});
    // The language and the keys can change meanwhile.
    corner.add<EachFrame>([&ui, &button](double /*dt*/) {
        button.label = ui.text("build.return_key", ui.shortcuts().key_label(Shortcut::build));
    });
    corner.add<OnInput>([&ui, go_back](const platform::Event& event) {
        const bool is_pressed = ui.shortcuts().is_pressed(Shortcut::build, event);
        if (is_pressed) go_back();
        return is_pressed;
    });
    ui.touchpads = {.take =
                        [go_back](const Couch::Device& /*phone*/, const Touch& touch) {
                            if (touch.kind == Touch::Kind::try_out) go_back();
                        },
                    .can_return = [](const Couch::Device& /*phone*/) { return true; }};
    corner.add<OnDestroy>([&ui] { ui.touchpads = {}; });
}

}  // namespace piggyback::game
