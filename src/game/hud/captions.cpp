#include "hud/hud.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/wire/text.hpp"
#include "text/clock_text.hpp"

namespace piggyback::game {

std::string shown_title(const Strings& strings, const LevelCatalog& levels, const client::SentLevel& level) {
    constexpr std::size_t kLongestTitle = 60;
    const ModeEntry& mode = mode_entry(level.content.get());
    if (level.id == mode.proposal_id()) return mode.title(strings);
    const std::string title = wire::printable(level.content->title(strings.language()), kLongestTitle);
    return levels.full_name(strings, content::raced_id(level.id).value_or(level.id), title);
}

void add_captions(GameObject& hud, const Ui& ui, const Session& session, const LevelCatalog& levels) {
    auto& clock = add_anchored(hud, "clock", {-1, 1}, {20, 28}).add<Chip>("", TextStyle{17, kInk, 0});
    auto& title = add_anchored(hud, "level", {-1, 1}, {100, 28}).add<Chip>("", TextStyle{17, kInk, 0, 380});
    auto& keys = add_anchored(hud, "advice", {1, 1}, {20, 28}).add<Chip>("", TextStyle{17, kInk, 1, 680});
    keys.object().add<EachFrame>([&ui, &session, &levels, &clock, &title, &keys](double /*dt*/) {
        const client::Client& client = session.client();
        const client::SentLevel& level = client.showing().level;
        const ModeView& mode = mode_view(client);
        const bool has_title = level.content && mode.shows_title;
        clock.text = has_title && !level.content->is_foreign ? clock_text(client.view().clock, false) : "";
        title.text = has_title ? shown_title(ui.strings(), levels, level) : "";
        if (const int legs = session.help.leg_count(); has_title && legs > 1)
            title.text += "  ·  " + ui.text("hud.leg", session.help.leg() + 1, legs);
        keys.text = mode.key_advice != nullptr ? mode.key_advice(ui, session) : "";
    });
}

}  // namespace piggyback::game
