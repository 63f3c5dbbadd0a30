// The card beside a selected object, with a stepper for each of its properties.
#include "workshop/build_controls.hpp"
#include "workshop/steppers.hpp"

namespace piggyback::game {
namespace {

constexpr double kCardWidth = 340;
constexpr double kHeaderHeight = 52;
constexpr double kRowHeight = 34;

struct PropertyPage {
    /// A string's key.
    const char* name;
    std::span<const sim::Property> properties;
};

std::vector<PropertyPage> pages_of(const sim::PropType* type) {
    if (type == nullptr) return {};
    std::vector<PropertyPage> pages;
    if (!type->properties.empty()) pages.push_back({"build.page.own", type->properties});
    if (type->traits.obeys_wires) pages.push_back({"build.page.wiring", sim::wiring_properties()});
    pages.push_back({"build.page.party", sim::layout_properties()});
    return pages;
}

/// Beside the object, where it hides the least of the level. A plug counts for much, as it is wanted next.
Vec2 card_corner(const Editor& editor, const Builder& builder) {
    constexpr double kGap = 34;
    constexpr Vec2 kUsualSize{kCardWidth, 300};
    constexpr double kTallestCard = 420;
    const BuildCamera& camera = editor.camera;
    const Area object = camera.to_screen(editor.shown.area_of(builder.selected()));
    std::vector<std::pair<Area, int>> wanted{{object, 100}};
    for (const Handle& handle : builder.handles())
        wanted.emplace_back(Area::around(camera.to_screen(handle.at), {30, 30}), 20);
    for (const auto& [id, other] : editor.shown.draft().objects)
        wanted.emplace_back(camera.to_screen(editor.shown.area_of(id)), 1);
    const Area room = camera.free_screen().grown(-8);
    const Area allowed{room.min + Vec2{0, 32}, room.max - Vec2{kCardWidth, kTallestCard + 50}};
    std::vector<Vec2> corners;
    for (const double gap : {kGap, 5 * kGap}) {
        for (const double top : {object.middle().y - 150, allowed.min.y}) {
            for (const double left : {object.max.x + gap, object.min.x - gap - kCardWidth})
                corners.push_back(allowed.nearest({left, top}));
        }
    }
    return std::ranges::min(corners, {}, [&](Vec2 corner) {
        int hidden = 0;
        for (const auto& [area, worth] : wanted) hidden += area.overlaps({corner, corner + kUsualSize}) ? worth : 0;
        return hidden;
    });
}

void add_selection_buttons(BuildControls& controls, const Ui& ui, BuildCursor& owner, Vec2 middle, bool can_copy) {
    const auto add = [&](const char* name, BuildIcon icon, double x, void (Builder::*act)()) {
        controls.push_back({.name = name,
                            .area = Area::around(middle + Vec2{x, 0}, {40, 36}),
                            .icon = icon,
                            .hint = ui.text(std::string("build.") + name),
                            .act = [&owner, act](BuildCursor& /*cursor*/) { (owner.builder.*act)(); }});
    };
    if (can_copy) add("copy", BuildIcon::copy, -23, &Builder::duplicate);
    add("erase", BuildIcon::bin, 23, &Builder::erase_selected);
}

void add_header(BuildControls& controls, Editor& editor, BuildCursor& owner, const Area& card) {
    const Ui& ui = editor.ui;
    const std::string& kind = editor.shown.draft().find(owner.builder.selected())->kind;
    const Vec2 line = card.min + Vec2{0, kHeaderHeight / 2 + 2};
    controls.push_back(
        {.area = Area::around(line + Vec2{32, 0}, {44, 44}), .look = BuildControl::Look::label, .picture = kind});
    controls.push_back({.area = Area::around(line + Vec2{150, 0}, {180, 30}),
                        .look = BuildControl::Look::label,
                        .text = prop_name(ui.strings(), kind),
                        .text_size = 22,
                        .anchor = 0});
    add_selection_buttons(controls, ui, owner, line + Vec2{kCardWidth - 55, 0}, kind != content::kSpawnClass);
}

void add_stepper(BuildControls& controls, Editor& editor, int id, const sim::Property& property, Vec2 line) {
    const Strings& strings = editor.ui.strings();
    const std::string name(property.name);
    const std::string value = editor.shown.draft().value(id, name);
    const std::string label =
        property_label(strings, *content::prop_type_named(editor.shown.draft().find(id)->kind), property);
    const std::string hint = property_hint(strings, label, property, value);
    controls.push_back({.area = Area::around(line + Vec2{kCardWidth / 2, 0}, {kCardWidth - 16, 30}),
                        .look = BuildControl::Look::bare,
                        .hint = hint});
    controls.push_back({.area = Area::around(line + Vec2{84, 0}, {140, 28}),
                        .look = BuildControl::Look::label,
                        .text = label,
                        .text_size = 17,
                        .anchor = 0});
    controls.push_back({.name = name,
                        .area = Area::around(line + Vec2{243, 0}, {110, 28}),
                        .look = BuildControl::Look::label,
                        .text = value_label(strings, property, value),
                        .text_size = 17});
    for (const int way : {-1, 1}) {
        controls.push_back({.name = name + (way < 0 ? " less" : " more"),
                            .area = Area::around(line + Vec2{243 + way * 71.0, 0}, {30, 27}),
                            .icon = way < 0 ? BuildIcon::left : BuildIcon::right,
                            .hint = hint,
                            .act =
                                [id, name, next = stepped(property, value, way)](BuildCursor& cursor) {
                                    cursor.builder.change({edit::Set{id, name, next}}, nullptr);
                                },
                            .repeats = property.type == sim::Property::Type::number});
    }
}

void add_tabs(BuildControls& controls, const Ui& ui, BuildCursor& owner, std::span<const PropertyPage> pages,
              Vec2 line) {
    const double width = (kCardWidth - 20) / static_cast<double>(pages.size());
    for (int page = 0; page < std::ssize(pages); ++page) {
        controls.push_back(
            {.name = pages[page].name,
             .area = Area::around(line + Vec2{10 + (page + 0.5) * width, 0}, {std::floor(width) - 4, 27}),
             .look = page == owner.page ? BuildControl::Look::button : BuildControl::Look::bare,
             .text = ui.text(pages[page].name),
             .text_size = 15,
             .fill = kGlow,
             .hint = ui.text(std::string(pages[page].name) + "_hint"),
             .act = [&owner, page](BuildCursor& /*cursor*/) { owner.page = page; }});
    }
}

}  // namespace

void add_inspector(BuildControls& controls, Editor& editor, BuildCursor& owner) {
    const int id = owner.builder.selected();
    if (id == 0) owner.page = 0;
    if (owner.builder.drag() != Builder::Drag::none || id != owner.card.first) owner.card = {};
    if (owner.builder.drag() != Builder::Drag::none) return;
    if (const std::optional<Area>& region = owner.builder.region()) {
        const Area area = editor.camera.to_screen(*region);
        const Vec2 above = editor.camera.free_screen().grown(-56).nearest({area.max.x - 44, area.min.y - 28});
        add_selection_buttons(controls, editor.ui, owner, above, true);
    }
    if (id == 0) return;
    const std::string& kind = editor.shown.draft().find(id)->kind;
    const std::vector<PropertyPage> pages = pages_of(content::prop_type_named(kind));
    if (owner.page >= std::ssize(pages)) owner.page = 0;
    const std::span properties = pages.empty() ? std::span<const sim::Property>() : pages[owner.page].properties;
    const auto problem = std::ranges::find(editor.shown.problems(), id, &DraftProblem::id);
    const bool has_problem = problem != editor.shown.problems().end();
    const double rows = static_cast<double>(properties.size()) + (pages.empty() ? 0 : 1) + (has_problem ? 1 : 0);
    if (owner.card.first == 0) owner.card = {id, card_corner(editor, owner.builder)};
    const Area card = Area{{}, {kCardWidth, kHeaderHeight + rows * kRowHeight + 8}}.moved(owner.card.second);
    controls.push_back({.name = "inspector",
                        .area = card,
                        .look = BuildControl::Look::card,
                        .fill = mixed(kCream, editor.color_of(owner.id), editor.cursors.size() > 1 ? 0.22 : 0),
                        .hint = prop_tip(editor.ui.strings(), kind)});
    add_header(controls, editor, owner, card);
    Vec2 line = card.min + Vec2{0, kHeaderHeight + kRowHeight / 2};
    if (!pages.empty()) add_tabs(controls, editor.ui, owner, pages, std::exchange(line, line + Vec2{0, kRowHeight}));
    for (const sim::Property& property : properties)
        add_stepper(controls, editor, id, property, std::exchange(line, line + Vec2{0, kRowHeight}));
    if (!has_problem) return;
    const std::string text = problem_text(editor.ui.strings(), *problem);
    controls.push_back({.name = "problem",
                        .area = Area::around(line + Vec2{kCardWidth / 2, 0}, {kCardWidth - 20, 28}),
                        .icon = BuildIcon::warning,
                        .text = text,
                        .text_size = 15,
                        .fill = kGlow,
                        .hint = text});
}

}  // namespace piggyback::game
