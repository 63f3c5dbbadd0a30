#include "workshop/workshop.hpp"

#include "piggyback/content/detail/workshop.hpp"
#include "ui/titled_area.hpp"
#include "workshop/build_input.hpp"
#include "workshop/build_overlay.hpp"
#include "workshop/draft_file.hpp"
#include "workshop/draft_world.hpp"
#include "workshop/trial_exit.hpp"

namespace piggyback::game {

void Workshop::update(double /*dt*/) {
    const client::Client& client = session_.client();
    const client::SharedDraft& shared = client.workshop();
    const bool is_open = shared.belongs_to(client.showing().level);
    if (is_open_ && (!is_open || shared.map() != map_)) close();
    const bool is_trial = client.showing().level.id == content::kTrialId;
    if (std::exchange(is_trial_, is_trial) != is_trial) {
        hud_.destroy_children();
        if (is_trial) add_trial_exit(hud_, ui_, session_);
    }
    has_tried_ = has_tried_ || is_trial;
    if (is_open && !is_open_) open();
}

void Workshop::open() {
    const std::string& key = session_.client().workshop().key();
    const bool is_new_map =
        std::exchange(map_, session_.client().workshop().map()) != session_.client().workshop().map();
    // Only a trial and the host's file give the same work a new map.
    if (!std::exchange(has_tried_, false) && is_new_map && key == key_) toasts_.post(ui_.text("my_levels.reloaded"), 6);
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
    const auto file = std::make_shared<DraftFile>(session, my_levels, ui.strings());
    // Not in the world, which stands still while a replay is watched.
    GameObject& keeper = layers.over_pages.add_child("saver");
    keeper.add<EachFrame>([file](double /*dt*/) { file->update(); });
    keeper.add<OnDestroy>([file] { file->close(); });
}

}  // namespace piggyback::game
