#include "workshop/draft_world.hpp"

#include "map/map_view.hpp"
#include "prop_art/cue_player.hpp"
#include "prop_art/prop_art.hpp"
#include "prop_art/props_view.hpp"
#include "workshop/ground_view.hpp"
#include "world/backdrop.hpp"
#include "world/characters_view.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

/// The props as they are at the start, but with those there that a wire would bring.
client::View view_at_rest(const content::Level& level) {
    const sim::World world = sim::begin(level.rules, {});
    client::View view = client::view_between(level.rules, world, world, 1);
    for (client::Piece& piece : view.pieces)
        piece.active = !art_of(piece.prop->kind).obscures && (piece.active || !sim::traits_of(*piece.prop).needs_wires);
    return view;
}

class DraftWorld : public scene::Component {
public:
    DraftWorld(Editor& editor, const WorldServices& services) : editor_(editor), services_(services) {}

private:
    void awake() override {
        for (GameObject** layer : {&backdrop_, &scenery_, &ground_}) *layer = &object().add_child("layer");
        WorldSource source = tried();
        source.level = editor_.shown.props();
        source.view = [this]() -> const client::View& { return is_tried_ ? editor_.try_out.view() : at_rest_; };
        props_ = &object().add_child("props").add<PropsView>(services_.animation, source);
        characters_ =
            &object().add_child("characters").add<CharactersView>(services_.sounds, services_.animation, tried());
        characters_->hides_name = [this](sim::PlayerId id) { return !is_named(id); };
        characters_->foreground().add<PropsView::Front>(*props_);
        cues_ = &characters_->foreground().add_child("cues");
        update(0);
    }

    /// A stand-in has its player's name while it is steered.
    sim::PlayerId player_of(sim::PlayerId piglet) const {
        for (const auto& [device, cursor] : editor_.cursors) {
            const sim::Player* steered = editor_.try_out.steered_by(cursor.id);
            if (steered != nullptr && steered->id == piglet) return cursor.id;
        }
        return editor_.try_out.has(piglet) && editor_.try_out.steered_by(piglet) == nullptr ? piglet : 0;
    }

    bool is_named(sim::PlayerId piglet) const { return player_of(piglet) != 0; }

    WorldSource tried() const {
        return {
            .level = editor_.try_out.level(),
            .view = [this]() -> const client::View& { return editor_.try_out.view(); },
            .looks =
                [this](sim::PlayerId id) {
                    return editor_.try_out.is_stand_in(id) ? sim::Look{(id - 1) % 8, 0} : editor_.session.look_of(id);
                },
            .names =
                [this](sim::PlayerId id) { return is_named(id) ? editor_.session.names().of(player_of(id)) : ""; }};
    }

    void update(double dt) override {
        editor_.update(dt);
        const content::SharedLevel& scenery = editor_.shown.scenery();
        if (scenery && std::exchange(shown_scenery_, scenery) != scenery) show_scenery(scenery);
        const content::SharedLevel& props = editor_.try_out.has_own() ? editor_.try_out.level() : editor_.shown.props();
        if (std::exchange(shown_props_, props) != props) show_props();
    }

    void show_scenery(const content::SharedLevel& level) {
        const Look look = find_look(*level, services_.assets);
        for (GameObject* layer : {backdrop_, scenery_, ground_}) layer->destroy_children();
        backdrop_->add_child("backdrop").add<Backdrop>(services_.animation, look, to_area(level->rules.view));
        scenery_->add_child("map").add<MapView>(
            level, [this]() -> const client::View& { return nothing_; }, services_);
        const std::string name = look.name.empty() ? "meadow" : look.name;
        ground_->add_child("ground").add<GroundView>(editor_.shown, name);
        services_.sounds.play_music(name);
    }

    void show_props() {
        is_tried_ = editor_.try_out.has_own();
        if (!is_tried_) at_rest_ = view_at_rest(*shown_props_);
        props_->revise(shown_props_);
        cues_->destroy_children();
        if (is_tried_)
            cues_->add_child("cues").add<CuePlayer>(services_.sounds, services_.animation, tried().view, false);
    }

    Editor& editor_;
    WorldServices services_;
    GameObject* backdrop_ = nullptr;
    GameObject* scenery_ = nullptr;
    GameObject* ground_ = nullptr;
    GameObject* cues_ = nullptr;
    PropsView* props_ = nullptr;
    CharactersView* characters_ = nullptr;
    content::SharedLevel shown_scenery_;
    content::SharedLevel shown_props_;
    /// The props are shown as they are being tried, and not at rest.
    bool is_tried_ = false;
    client::View at_rest_;
    const client::View nothing_{};
};

}  // namespace

void add_draft_world(GameObject& parent, Editor& editor, const WorldServices& services) {
    parent.add<DraftWorld>(editor, services);
}

}  // namespace piggyback::game
