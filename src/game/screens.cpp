#include "screens.hpp"

#include "dash/dash.hpp"
#include "menus/menus.hpp"
#include "party/controls.hpp"
#include "party/hud.hpp"
#include "party/piggy.hpp"
#include "party/scenery.hpp"
#include "party/theatre.hpp"
#include "ui/widgets.hpp"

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

/// A tower that strolls to and fro, moved by the real rules.
void add_parade(Station& station, int height) {
    GameObject& parade = station.world().add_child("parade");
    sim::World world;
    std::vector<Piggy*> piggies;
    for (sim::PlayerId id = 1; id <= height; ++id) {
        world.players.push_back({.id = id, .x = (180 + id % 2 * 8) * sim::kPixel, .y = (id - 1) * sim::kBodySize});
        piggies.push_back(&parade.add_child("piggy").add<Piggy>(station, id));
    }
    parade.add<EachFrame>(
        [&station, world, before = world, piggies, level = sim::playground(), owed = 0.01](double dt) mutable {
            constexpr double kStepSeconds = sim::to_seconds(1);
            for (owed += dt; owed >= kStepSeconds; owed -= kStepSeconds) {
                const sim::Step beat = station.is_calm() ? 0 : world.step % 600;
                sim::Inputs inputs{};
                if (beat >= 100 && beat < 390) inputs[1] = world.step % 1200 < 600 ? sim::kRight : sim::kLeft;
                if (beat >= 200 && beat < 212) inputs[1] |= sim::kJump;
                if (beat >= 470 && beat < 490) inputs[piggies.size()] = sim::kJump;
                before = world;
                sim::step(world, level, inputs);
            }
            client::View view = client::view_between(level, before, world, owed / kStepSeconds);
            for (std::size_t i = 0; i < piggies.size(); ++i) {
                client::Body& body = view.bodies[i];
                body.facing_left = world.players[0].facing_left;
                piggies[i]->pose(body, i + 1 < piggies.size());
            }
        });
}

void accept_dropped_maps(Station& station) {
    station.over_pages().add_child("drop").add<OnInput>([&station](const platform::Event& event) {
        const auto* dropped = std::get_if<platform::FileDropped>(&event);
        if (dropped == nullptr) return false;
        if (station.session) {
            if (station.session->hosting() == nullptr) station.toast(station.text("toast.host_drops"));
        } else {
            host_or_explain(station);
        }
        if (station.session) station.session->play_file(dropped->path);
        return true;
    });
}

}  // namespace

void title_screen(Station& station) {
    station.search = station.shared.network.search();
    add_scenery(station, station.world());
    accept_dropped_maps(station);
    add_parade(station, 4);
    GameObject& hud = station.hud();
    station.world().add<EachFrame>([&station, &hud](double /*dt*/) { hud.set_active(!station.pages().is_open()); });
    add_logo(hud, {0, -210}, 150);
    add_label(hud, station.text("title.motto"), {0, -88}, {.size = 30, .max_width = 1100});
    hud.add_child("prompt", {0, -18}).add<Chip>(station.text("title.start"), TextStyle{26});
    add_party_rows(station, hud, {0, 70}, {3, 82, {430, 0}});

    const auto start = [&station] {
        station.play("click");
        station.fade_to(home_screen);
    };
    hud.add<ClickAnywhere>(start);
    hud.add<OnInput>([start](const platform::Event& event) {
        if (pressed_key(event) >= 0 || pressed_button(event) >= 0) start();
        return true;
    });
}

void home_screen(Station& station) {
    station.end_session();
    station.pads.let_go();
    if (!station.search) station.search = station.shared.network.search();
    add_scenery(station, station.world());
    accept_dropped_maps(station);
    add_parade(station, 1);
    station.pages().open(home_page, true);
}

void party_screen(Station& station) {
    station.search.reset();
    station.world().add_child("controls").add<Controls>(station);
    station.world().add_child("theatre").add<Theatre>(station);
    add_hints(station);
    add_level_hud(station);
    add_hud(station);
    add_results(station);
    add_gap_card(station);
    accept_dropped_maps(station);
    station.over_pages().add_child("exit").add<EachFrame>([&station](double /*dt*/) {
        if (const auto& ending = station.session->client().ending()) leave_party(station, ending);
    });
}

void leave_party(Station& station, const std::optional<wire::Reason>& reason) {
    station.fade_to([reason](Station& same) {
        home_screen(same);
        if (reason) same.pages().open(notice_page("notice.party_over", same.shared.strings.reason(*reason)));
    });
}

}  // namespace piggyback::game
