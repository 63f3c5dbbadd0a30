#include "menus/campaign_tab.hpp"

#include "saves/progress.hpp"
#include "text/clock_text.hpp"
#include "ui/widgets.hpp"
#include "world/campaign_art.hpp"

namespace piggyback::game {
namespace {

void add_campaign_row(const Strings& strings, LevelCatalog& levels, const std::string& id,
                      const LevelProgress& progress, GameObject& row) {
    const auto add_badge = [&row](Badge badge, double x) {
        row.add_child("badge", {x, 0}).add<SpriteView>(badge_sprite(badge, 0.8));
    };
    add_badge(progress.is_cleared ? Badge::cleared : Badge::not_cleared, -484);
    add_label(row, levels.place_name(strings, id), {-456, 0}, {19, kSoftInk, 0, 150});
    add_label(row, levels.heading(id).title(strings.language()), {-296, 0}, {22, kInk, 0, 310});
    for (const auto& [players, steps] : progress.times) {
        if (steps != progress.best()) continue;
        add_label(row, clock_text(steps, true), {120, 0}, {24, kInk, 1, 100});
        add_label(row, players == 1 ? strings("records.alone") : strings("records.players", players), {134, 0},
                  {18, kSoftInk, 0, 110});
        break;
    }
    if (const std::optional<sim::Step> par = levels.heading(id).par()) {
        add_badge(progress.has_beaten_par ? Badge::par_beaten : Badge::par_unbeaten, 290);
        add_label(row, strings("levels.par", clock_text(*par, false)), {314, 0}, {19, kSoftInk, 0, 130});
    }
    add_badge(progress.has_truffle ? Badge::truffle : Badge::truffle_missing, 480);
}

}  // namespace

RecordsTab campaign_tab(const Strings& strings, LevelCatalog& levels) {
    const auto build = [&strings, &levels](GameObject& page) {
        const Progress progress(levels);
        const Progress::Totals& totals = progress.totals();
        add_label(page,
                  strings("records.campaign_total", totals.cleared, totals.levels, clock_text(totals.time, false)),
                  {25, 298}, {20, kInk, 0.5, 590});
        std::vector<PagedList::Row> rows;
        rows.reserve(levels.ids().size());
        for (const std::string& id : levels.ids()) {
            rows.push_back(
                {"level " + id, "",
                 std::bind_front(add_campaign_row, std::cref(strings), std::ref(levels), id, *progress.find(id))});
        }
        return [rows] { return rows; };
    };
    return {"mode.campaign", "records.no_levels", false, build};
}

}  // namespace piggyback::game
