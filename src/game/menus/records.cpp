// The saved replays, and a tab for whatever else each mode keeps.
#include <algorithm>
#include <utility>

#include "menus/campaign_tab.hpp"
#include "mode_view/mode_view.hpp"
#include "ui/widgets.hpp"
#include "versus/wins.hpp"

namespace piggyback::game {
namespace {

/// The mode whose name begins the label. Names can have underscores too, so the longest wins.
const ModeEntry* mode_of_file(const ReplayLibrary::File& file) {
    const ModeEntry* found = nullptr;
    for (const ModeEntry& mode : all_modes()) {
        if (file.when.empty() || !file.label.starts_with(std::string(mode.name) + "_")) continue;
        if (found == nullptr || mode.name.size() > found->name.size()) found = &mode;
    }
    return found;
}

std::string title_of_file(const Strings& strings, LevelCatalog& levels, const ReplayLibrary::File& file) {
    const ModeEntry* mode = mode_of_file(file);
    if (mode == nullptr) return file.label;
    if (mode->view->replay_title == nullptr) return mode->title(strings);
    return mode->view->replay_title(strings, levels, file.label.substr(mode->name.size() + 1));
}

RecordsTab files_tab(const Strings& strings, const ReplayButtons& buttons, ReplayLibrary& replays,
                     LevelCatalog& levels) {
    const auto build_row = [&strings, buttons, &replays, &levels](const ReplayLibrary::File& file, GameObject& row) {
        add_label(row, file.when, {-500, 0}, {19, kSoftInk, 0, 190});
        add_label(row, title_of_file(strings, levels, file), {-290, 0}, {22, kInk, 0, 385});
        const store::ReplayFile& stored = file.stored;
        std::function<void()> toggle;
        if (stored.is_named_by_game)
            toggle = [&replays, stored] { replays.folder.set_kept(stored.name, !stored.is_kept); };
        buttons.add_keep(row, stored.is_kept, std::move(toggle));
        const ModeEntry* mode = mode_of_file(file);
        buttons.add(row, std::bind_front(&ReplayLibrary::File::read, file), mode == nullptr || mode->rules().is_scored);
    };
    const auto list = [&replays, build_row] {
        std::vector<PagedList::Row> rows;
        for (const ReplayLibrary::File& file : replays.files()) {
            const store::ReplayFile& stored = file.stored;
            rows.push_back({fmt::format("file {}", rows.size()),
                            fmt::format("{} {}", stored.path.string(), stored.is_kept),
                            std::bind_front(build_row, file)});
        }
        return rows;
    };
    const auto build = [&strings, &replays, list](GameObject& page) {
        add_label(page, strings("records.limit", store::ReplayLimits{}.most_files), {25, 298},
                  {18, kSoftInk, 0.5, 590});
        const auto rows = std::make_shared<std::vector<PagedList::Row>>();
        const auto follow = [&replays, list, rows, seen = std::optional<std::uint64_t>()](double /*dt*/) mutable {
            const std::uint64_t revision = replays.folder.revision();
            if (std::exchange(seen, revision) != revision) *rows = list();
        };
        *rows = list();
        page.add<EachFrame>(follow);
        return [rows] { return *rows; };
    };
    return {"records.files", "records.no_files", false, build};
}

void add_tab_buttons(Ui& ui, GameObject& root, const std::vector<RecordsTab>& tabs,
                     const std::shared_ptr<int>& chosen) {
    const int count = static_cast<int>(tabs.size());
    const double pitch = std::min(310.0, std::floor(1040.0 / count));
    for (int tab = 0; tab < count; ++tab) {
        const Vec2 at{(tab - (count - 1) / 2.0) * pitch, -236};
        const auto pick = [&ui, chosen, tab] {
            *chosen = tab;
            ui.pages().rebuild();
        };
        add_button(ui, root, tabs[tab].label, at, pick, {pitch - 14, 42});
        if (tab == *chosen)
            root.add_child("chosen", at + Vec2{0, 29}).add<Panel>(Vec2{pitch - 70, 6}, PanelStyle{kInk, 3, 0});
    }
}

}  // namespace

Pages::Page records_page(Ui& ui, Navigator& navigator, Toasts& toasts, ReplayLibrary& replays, LevelCatalog& levels,
                         const Launch& launch, Session* session) {
    replays.folder.refresh();
    const ReplayButtons buttons(ui, navigator, toasts, session);
    std::vector<RecordsTab> tabs;
    for (const ModeEntry& mode : all_modes()) {
        if (mode.view->records_tabs == nullptr) continue;
        std::ranges::move(mode.view->records_tabs(ui, buttons, replays, launch, session), std::back_inserter(tabs));
    }
    tabs.push_back(campaign_tab(ui.strings(), levels));
    tabs.push_back(wins_tab(ui.strings(), replays.records));
    tabs.push_back(files_tab(ui.strings(), buttons, replays, levels));
    std::ranges::stable_sort(tabs, {}, &RecordsTab::is_on_server);

    return [&ui, tabs, chosen = std::make_shared<int>(0)](GameObject& root) {
        add_card(root, {1080, 680}, ui.text("records"));
        add_tab_buttons(ui, root, tabs, chosen);
        add_back_button(ui, root, {-395, 298}, {220, 46});
        const RecordsTab::Rows rows = tabs[*chosen].build(root);
        root.add_child("list", {0, -170}).add<PagedList>(ui, PagedList::Layout{sim::kBoardSize, 45, {420, 468}}, rows);
        auto& empty = root.add_child("empty").add<Label>("", TextStyle{24, kSoftInk, 0.5, 960});
        const std::string nothing = ui.text(tabs[*chosen].when_empty);
        root.add<EachFrame>([&empty, rows, nothing](double /*dt*/) { empty.text = rows().empty() ? nothing : ""; });
    };
}

}  // namespace piggyback::game
