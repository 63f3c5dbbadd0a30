#include "menus/proposing.hpp"

#include "piggyback/content/detail/versus.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {

void propose_level(Ui& ui, Session& session, const std::string& id, int leg) {
    session.propose(ui.slot(), {.motion = wire::Motion::level, .level = id, .leg = leg});
    if (session.may_pick_levels() || session.has_profiles()) ui.pages().close_all();
}

bool is_race_offered(const Session& session) {
    return session.willing_count() > sim::kLargestParty && !session.who_must_update(sim::find_mode("race")->since);
}

Pages::Page resume_offer_page(Ui& ui, Session& session, const std::string& id, int leg, int legs) {
    return [&ui, &session, id, leg, legs](GameObject& root) {
        add_card(root, {760, 300}, ui.text("resume.title", leg + 1, legs));
        add_paragraph(root, ui.text("resume.detail"), {0, -14}, 680);
        add_button(ui, root, "resume.yes", {-180, 88},
                   [&ui, &session, id, leg] { propose_level(ui, session, id, leg); }, {330, 56});
        add_button(ui, root, "resume.no", {180, 88}, [&ui, &session, id] { propose_level(ui, session, id); },
                   {330, 56});
    };
}

Pages::Page race_offer_page(Ui& ui, Session& session, const std::string& id) {
    return [&ui, &session, id](GameObject& root) {
        add_card(root, {760, 300}, ui.text("race.offer_title", session.willing_count()));
        add_paragraph(root, ui.text("race.offer"), {0, -14}, 680);
        add_button(ui, root, "race.yes", {-180, 88},
                   [&ui, &session, id] { propose_level(ui, session, content::race_id(id)); }, {330, 56});
        add_button(ui, root, "race.no", {180, 88}, [&ui, &session, id] { propose_level(ui, session, id); }, {330, 56});
    };
}

}  // namespace piggyback::game
