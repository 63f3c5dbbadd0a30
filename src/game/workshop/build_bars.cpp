// The editor's bars: what is in them, and where.
#include <fmt/format.h>

#include <array>
#include <set>

#include "workshop/build_controls.hpp"
#include "workshop/level_settings.hpp"

namespace piggyback::game {
namespace {

using ToolKind = BuildTool::Kind;
using ControlLook = BuildControl::Look;

struct BarTool {
    ToolKind kind;
    BuildIcon icon;
    const char* name;
};

constexpr std::array<BarTool, 6> kBarTools{{{ToolKind::hand, BuildIcon::hand, "hand"},
                                            {ToolKind::ground, BuildIcon::ground, "ground"},
                                            {ToolKind::box, BuildIcon::ground_box, "box"},
                                            {ToolKind::eraser, BuildIcon::eraser, "eraser"},
                                            {ToolKind::wire, BuildIcon::plug, "wire"},
                                            {ToolKind::region, BuildIcon::region, "region"}}};
constexpr std::size_t kPropsInBar = 9;
constexpr double kToolPitch = 58;
constexpr Vec2 kToolSize{54, 54};
constexpr Vec2 kRoundSize{46, 44};

BuildControl tool_control(Editor& editor, const BuildTool& tool, Area area) {
    BuildControl control{.name = "prop " + tool.prop, .area = area, .picture = tool.prop, .fill = kPaper, .tool = tool};
    const Strings& strings = editor.ui.strings();
    if (tool.kind == ToolKind::prop) {
        control.text = prop_name(strings, tool.prop);
        control.text_size = area.size().x > kToolSize.x ? 14 : 12;
        control.hint = control.text + ":  " + prop_tip(strings, tool.prop);
    } else {
        const BarTool& row = *std::ranges::find(kBarTools, tool.kind, &BarTool::kind);
        control.name = row.name;
        control.icon = row.icon;
        control.fill = kPeach;
        control.hint = strings(fmt::format("build.tool.{}", row.name));
    }
    control.act = [&editor, tool](BuildCursor& cursor) {
        cursor.builder.pick_tool(tool);
        const bool is_in_bar = std::ranges::count(tools_in_bar(editor), tool) > 0;
        if (!is_in_bar) editor.picked_prop = tool.prop;
        editor.shows_all_props = false;
    };
    return control;
}

BuildControl round_control(const Editor& editor, const std::string& name, BuildIcon icon, Vec2 at,
                           std::function<void(BuildCursor&)> act) {
    return {.name = name,
            .area = Area::around(at, kRoundSize),
            .icon = icon,
            .hint = editor.ui.text("build." + name),
            .act = std::move(act)};
}

void add_all_props(BuildControls& controls, Editor& editor, double bottom) {
    constexpr int kColumns = 11;
    constexpr Vec2 kPitch{92, 84};
    const std::vector<std::string>& kinds = editor.palette.kinds(editor.is_arena());
    const int rows = (static_cast<int>(kinds.size()) + kColumns - 1) / kColumns;
    const Vec2 size = kPitch * Vec2{kColumns, 1.0 * rows};
    const Area grid = Area::around({0, bottom - size.y / 2 - 12}, size);
    controls.push_back({.name = "all props", .area = grid.grown(12), .look = ControlLook::card, .fill = kCream});
    for (int index = 0; index < std::ssize(kinds); ++index) {
        const int row = index / kColumns;
        const Vec2 middle = grid.min + kPitch * Vec2{index % kColumns + 0.5, row + 0.5};
        controls.push_back(
            tool_control(editor, {ToolKind::prop, kinds[index]}, Area::around(middle, kPitch - Vec2{6, 8})));
        controls.back().name = "all " + kinds[index];
    }
}

void add_bottom_bar(BuildControls& controls, Editor& editor) {
    const Ui& ui = editor.ui;
    const double y = editor.camera.screen().max.y - 44;
    controls.push_back(
        {.name = "bar", .area = Area::around({0, y}, {1268, 74}), .look = ControlLook::card, .fill = kCream});
    double x = -596;
    for (const BuildTool& tool : tools_in_bar(editor)) {
        const bool is_last_plain = tool.kind == kBarTools.back().kind;
        controls.push_back(tool_control(editor, tool, Area::around({x, y - 1}, kToolSize)));
        x += kToolPitch + (is_last_plain ? 12 : 0);
    }
    controls.push_back(round_control(editor, "more", BuildIcon::more, {}, [&editor](BuildCursor& /*cursor*/) {
        editor.shows_all_props = !editor.shows_all_props;
    }));
    controls.back().area = Area::around({x, y - 1}, kToolSize);
    const std::string try_key = ui.shortcuts().key_label(Shortcut::retry);
    controls.push_back({.name = "try",
                        .area = Area::around({402, y - 1}, {140, 54}),
                        .icon = BuildIcon::try_out,
                        .text = ui.text(editor.try_out.has_own() ? "build.back" : "build.try"),
                        .text_size = 21,
                        .hint = ui.text("build.try_hint", try_key, ui.shortcuts().button_label(Shortcut::countdown)),
                        .act = [&editor](BuildCursor& cursor) { editor.toggle_trying(cursor, false); }});
    controls.push_back({.name = "play",
                        .area = Area::around({550, y - 1}, {144, 54}),
                        .icon = BuildIcon::play,
                        .text = ui.text("build.play"),
                        .text_size = 21,
                        .fill = kMint,
                        .hint = ui.text(editor.is_arena() ? "build.play_arena_hint" : "build.play_hint"),
                        .act = [&editor](BuildCursor& cursor) { editor.play(cursor); }});
}

void add_round_buttons(BuildControls& controls, Editor& editor) {
    const double y = editor.camera.free_screen().max.y - 28;
    const auto add = [&](const char* name, BuildIcon icon, double x, std::function<void(BuildCursor&)> act) {
        controls.push_back(round_control(editor, name, icon, {x, y}, std::move(act)));
        controls.back().repeats = icon != BuildIcon::reach;
    };
    const auto zoom = [&editor](double factor) {
        return [&editor, factor](BuildCursor& /*cursor*/) {
            editor.camera.zoom(factor, editor.camera.free_screen().middle());
        };
    };
    const auto grey_unless = [&](bool (content::EditHistory::*can)() const) {
        const auto is_able = [can](const auto& entry) { return (entry.second.builder.history().*can)(); };
        controls.back().is_greyed = std::ranges::none_of(editor.cursors, is_able);
    };
    add("undo", BuildIcon::undo, -606, [](BuildCursor& cursor) { cursor.builder.undo(); });
    grey_unless(&content::EditHistory::can_undo);
    add("redo", BuildIcon::redo, -554, [](BuildCursor& cursor) { cursor.builder.redo(); });
    grey_unless(&content::EditHistory::can_redo);
    add("zoom_out", BuildIcon::zoom_out, 554, zoom(0.8));
    add("zoom_in", BuildIcon::zoom_in, 606, zoom(1.25));
    add("reach", BuildIcon::reach, 502,
        [&editor](BuildCursor& /*cursor*/) { editor.shows_reach = !editor.shows_reach; });
    if (editor.shows_reach) controls.back().fill = kGlow;
}

void add_party_slider(BuildControls& controls, Editor& editor) {
    const Area screen = editor.camera.screen();
    const Area area = Area::around({screen.max.x - 290, screen.min.y + 34}, {228, 40});
    const int sizes = editor.shown.largest_party() - sim::kSmallestParty;
    controls.push_back({.name = "party",
                        .area = area,
                        .look = ControlLook::slider,
                        .icon = BuildIcon::party,
                        .text = std::to_string(editor.shown.party_size),
                        .fill = kCream,
                        .along = 1.0 * (editor.shown.party_size - sim::kSmallestParty) / sizes,
                        .hint = editor.ui.text("build.party", editor.shown.party_size),
                        .act =
                            [&editor, track = slider_track(area), sizes](BuildCursor& cursor) {
                                const double along = std::clamp((cursor.at.x - track.min.x) / track.size().x, 0.0, 1.0);
                                editor.shown.party_size =
                                    sim::kSmallestParty + static_cast<int>(std::lround(along * sizes));
                            },
                        .repeats = true});
}

/// Each press shows the next problem.
BuildControl status_control(Editor& editor, Vec2 corner) {
    const Ui& ui = editor.ui;
    const std::vector<DraftProblem>& problems = editor.shown.problems();
    BuildControl status{.name = "status", .area = Area{{}, {344, 32}}.moved(corner), .text_size = 16, .fill = kPaper};
    if (problems.empty()) {
        const std::vector<int>& sizes = editor.shown.proven_sizes();
        status.icon = BuildIcon::tick;
        status.text = ui.text("build.proven", fmt::format("{}", fmt::join(sizes, ", ")));
        status.hint = ui.text("build.proven_hint");
        return status;
    }
    const auto general = std::ranges::find(problems, edit::kLevelItself, &DraftProblem::id);
    status.icon = BuildIcon::warning;
    status.fill = kGlow;
    status.text = general != problems.end()
                      ? problem_text(ui.strings(), *general)
                      : ui.text(problems.size() == 1 ? "build.problem" : "build.problems", problems.size());
    status.hint = general != problems.end() ? status.text : ui.text("build.problems_hint");
    status.act = [&editor](BuildCursor& cursor) {
        std::vector<int> ids;
        for (const DraftProblem& problem : editor.shown.problems()) {
            if (editor.shown.draft().find(problem.id) != nullptr) ids.push_back(problem.id);
        }
        std::ranges::sort(ids);
        if (ids.empty()) return;
        const auto next = std::ranges::upper_bound(ids, cursor.builder.selected());
        cursor.builder.pick_tool({});
        cursor.builder.select(next != ids.end() ? *next : ids.front());
        editor.camera.look_at(editor.shown.area_of(cursor.builder.selected()).middle());
    };
    return status;
}

void add_top_bar(BuildControls& controls, Editor& editor, Navigator& navigator) {
    const Vec2 corner = editor.camera.screen().min + Vec2{12, 34};
    const bool is_locked = editor.shared().is_locked();
    const auto for_cursor = [&editor](std::function<void(BuildCursor&)> open) {
        return [&editor, open = std::move(open)](BuildCursor& cursor) {
            open(cursor);
            editor.ui.pages().give_to(editor.active);
        };
    };
    controls.push_back({.name = "title",
                        .area = Area::around(corner + Vec2{120, 0}, {240, kRoundSize.y}),
                        .icon = BuildIcon::settings,
                        .text = draft_title(editor),
                        .text_size = 20,
                        .hint = editor.ui.text("build.settings_hint"),
                        .act = for_cursor([&editor](BuildCursor& /*cursor*/) {
                            editor.ui.pages().open(level_settings_page(editor, editor.active));
                        })});
    controls.push_back(
        round_control(editor, "done", BuildIcon::done, corner + Vec2{269, 0},
                      for_cursor([&navigator](BuildCursor& /*cursor*/) { navigator.open(PageId::my_levels); })));
    if (editor.session.hosting() != nullptr) {
        controls.push_back(round_control(
            editor, is_locked ? "unlock" : "lock", is_locked ? BuildIcon::locked : BuildIcon::unlocked,
            corner + Vec2{321, 0},
            [&editor, is_locked](BuildCursor& /*cursor*/) { editor.session.request(wire::DraftRequest{!is_locked}); }));
    } else if (is_locked) {
        controls.push_back(round_control(editor, "locked_out", BuildIcon::locked, corner + Vec2{321, 0}, nullptr));
    }
    if (is_locked) controls.back().fill = kGlow;
    if (!editor.shown.problems().empty() || !editor.shown.proven_sizes().empty())
        controls.push_back(status_control(editor, corner + Vec2{0, 30}));
    add_party_slider(controls, editor);
}

}  // namespace

BuildIcon icon_of(BuildTool::Kind tool) {
    return std::ranges::find(kBarTools, tool, &BarTool::kind)->icon;
}

std::vector<BuildTool> tools_in_bar(const Editor& editor) {
    std::vector<BuildTool> tools;
    tools.reserve(kBarTools.size() + kPropsInBar);
    for (const BarTool& tool : kBarTools) tools.push_back({tool.kind});
    std::vector<std::string> kinds = editor.palette.kinds(editor.is_arena());
    if (editor.is_arena()) {
        // Floors come first, and before them what the arena was made of.
        std::ranges::stable_partition(kinds, [](const std::string& kind) {
            const sim::PropTraits traits = traits_of_kind(kind);
            return traits.solid && !traits.needs_wires && !traits.needs_arena;
        });
        std::set<std::string> used;
        for (const auto& [id, object] : editor.shown.map().draft().objects) used.insert(object.kind);
        for (const char* single : {"spawn", "arena"}) used.erase(single);
        std::ranges::stable_partition(kinds, [&](const std::string& kind) { return used.contains(kind); });
    }
    for (const std::string& kind : std::span(kinds).first(kPropsInBar)) tools.push_back({ToolKind::prop, kind});
    if (!editor.picked_prop.empty()) tools.back().prop = editor.picked_prop;
    return tools;
}

BuildControls build_controls(Editor& editor, Navigator& navigator) {
    BuildControls controls;
    add_top_bar(controls, editor, navigator);
    add_round_buttons(controls, editor);
    add_overview(controls, editor);
    add_bottom_bar(controls, editor);
    for (auto& [device, cursor] : editor.cursors) add_inspector(controls, editor, cursor);
    if (editor.shows_all_props) add_all_props(controls, editor, editor.camera.free_screen().max.y - 58);
    return controls;
}

const BuildControl* control_at(const BuildControls& controls, Vec2 point) {
    const auto is_there = [point](const BuildControl& control) {
        return control.look != ControlLook::label && control.area.grown(2).overlaps({point, point});
    };
    const auto found = std::find_if(controls.rbegin(), controls.rend(), is_there);
    return found != controls.rend() ? &*found : nullptr;
}

}  // namespace piggyback::game
