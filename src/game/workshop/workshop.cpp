#include "workshop/workshop.hpp"

#include "piggyback/content/detail/workshop.hpp"
#include "ui/titled_area.hpp"
#include "workshop/build_input.hpp"
#include "workshop/build_overlay.hpp"
#include "workshop/draft_saver.hpp"
#include "workshop/draft_world.hpp"
#include "workshop/trial_exit.hpp"

namespace piggyback::game {

void Workshop::update(double /*dt*/) {
    const client::Client& client = session_.client();
    const client::SharedDraft& shared = client.workshop();
    const bool is_open = shared.belongs_to(client.showing().level);
    if (is_open_ && (!is_open || shared.key() != key_)) close();
    const bool is_trial = client.showing().level.id == content::kTrialId;
    if (std::exchange(is_trial_, is_trial) != is_trial) {
        hud_.destroy_children();
        if (is_trial) add_trial_exit(hud_, ui_, session_);
    }
    if (is_open && !is_open_) open();
}

void Workshop::open() {
    const std::string& key = session_.client().workshop().key();
    if (std::exchange(key_, key) != key || !editor_) {
        editor_ = std::make_unique<Editor>(session_, ui_, toasts_, (services_.assets / "levels").generic_string(),
                                           object().game().camera(), hud_.game().camera());
    }
    is_open_ = true;
    add_draft_world(object().add_child("draft"), *editor_, services_);
    GameObject& interface = hud_.add_child("editor");
    interface.add<TopBar>(editor_->camera.free_screen().min.y - editor_->camera.screen().min.y);
    interface.add<BuildOverlay>(*editor_, navigator_);
    interface.add<BuildInput>(*editor_, navigator_);
}

void Workshop::close() {
    is_open_ = false;
    // The page of the level's settings refers to the editor.
    ui_.pages().close_all();
    object().destroy_children();
    hud_.destroy_children();
    editor_->suspend();
}

void add_workshop(const Layers& layers, Ui& ui, Navigator& navigator, Toasts& toasts, Session& session,
                  MyLevels& my_levels, const WorldServices& services) {
    layers.world.add_child("workshop")
        .add<Workshop>(layers.hud.add_child("workshop"), ui, navigator, toasts, session, services);
    const auto saver = std::make_shared<DraftSaver>(std::bind_front(&MyLevels::save_draft, &my_levels),
                                                    (services.assets / "levels").generic_string());
    const auto update = [saver, &session] {
        saver->update(session.client().workshop(), session.hosting() != nullptr, session.now());
    };
    // Not in the world, which stands still while a replay is watched.
    GameObject& keeper = layers.over_pages.add_child("saver");
    keeper.add<EachFrame>([update](double /*dt*/) { update(); });
    keeper.add<OnDestroy>([update, saver] {
        update();
        saver->flush();
    });
}

}  // namespace piggyback::game
