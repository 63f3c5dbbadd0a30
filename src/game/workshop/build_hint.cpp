#include "workshop/build_overlay.hpp"

namespace piggyback::game {
namespace {

std::string trying_hint(const Editor& editor, const BuildCursor& cursor) {
    const Ui& ui = editor.ui;
    if (Couch::is_phone(editor.active)) return ui.text("build.hint.trying_phone");
    const auto label = [&](Shortcut key, Shortcut button) {
        return cursor.is_mouse ? ui.shortcuts().key_label(key) : ui.shortcuts().button_label(button);
    };
    return ui.text(editor.try_out.has_stand_ins() ? "build.hint.trying_with" : "build.hint.trying",
                   label(Shortcut::retry, Shortcut::countdown), label(Shortcut::swap, Shortcut::swap),
                   label(Shortcut::both, Shortcut::both));
}

std::string hand_hint(const Editor& editor, const BuildCursor& cursor) {
    const Builder& builder = cursor.builder;
    const Ui& ui = editor.ui;
    if (const std::optional<Handle> handle = builder.handle_in_reach()) {
        return ui.text(handle->kind == Handle::Kind::plug     ? "build.hint.plug"
                       : handle->kind == Handle::Kind::travel ? "build.hint.travel"
                                                              : "build.hint.stretch");
    }
    if (const int id = builder.hovered()) {
        const std::string& kind = editor.shown.draft().find(id)->kind;
        if (const sim::Prop* prop = editor.shown.prop_of(id); prop != nullptr && !prop->present)
            return ui.text("build.hint.absent", prop_name(ui.strings(), kind), editor.shown.party_size);
        const auto problem = std::ranges::find(editor.shown.problems(), id, &DraftProblem::id);
        return prop_name(ui.strings(), kind) + ":  " +
               (problem != editor.shown.problems().end() ? problem_text(ui.strings(), *problem)
                                                         : prop_tip(ui.strings(), kind));
    }
    if (builder.tool().kind == BuildTool::Kind::wire) return ui.text("build.tool.wire");
    if (!cursor.is_mouse && !Couch::is_phone(editor.active))
        return ui.text("build.hint.pad", ui.shortcuts().button_label(Shortcut::countdown));
    return ui.text(cursor.is_mouse ? "build.hint.start" : "build.hint.start_phone",
                   ui.shortcuts().key_label(Shortcut::retry));
}

}  // namespace

std::string build_hint(const Editor& editor, const BuildCursor* cursor, const BuildControls& controls) {
    const Ui& ui = editor.ui;
    if (cursor == nullptr) return ui.text("build.hint.start", ui.shortcuts().key_label(Shortcut::retry));
    if (editor.is_trying(*cursor)) return trying_hint(editor, *cursor);
    const Builder& builder = cursor->builder;
    if (builder.drag() == Builder::Drag::wire) return ui.text("build.hint.wiring");
    const BuildControl* control = control_at(controls, cursor->at);
    if (control != nullptr && builder.drag() == Builder::Drag::none) return control->hint;
    if (editor.is_locked_out()) return ui.text("build.locked_out");
    switch (builder.tool().kind) {
        case BuildTool::Kind::prop:
            return ui.text(builder.keeps_tool() ? "build.hint.place_many" : "build.hint.place",
                           prop_name(ui.strings(), builder.tool().prop));
        case BuildTool::Kind::region:
            return ui.text(builder.region() ? "build.hint.region" : "build.tool.region");
        case BuildTool::Kind::ground:
            return ui.text(cursor->is_mouse ? "build.hint.ground" : "build.tool.ground");
        case BuildTool::Kind::box:
            return ui.text("build.tool.box");
        case BuildTool::Kind::eraser:
            return ui.text("build.tool.eraser");
        default:
            return hand_hint(editor, *cursor);
    }
}

}  // namespace piggyback::game
