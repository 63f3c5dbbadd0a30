// The high scores of this machine and of the server, and the saved replays.
#include <algorithm>

#include "dash/dash.hpp"
#include "menus/menus.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

enum Tab : std::uint8_t { kOwn, kFiles, kServer };
constexpr std::array kTabNames{"records.own", "records.files", "records.server"};
constexpr std::size_t kLongestCause = 300;

struct Shelf {
    int tab = kOwn;
    int table_set = 0;
    std::optional<wire::Board> board;
};

/// Gives a replay's text, or throws content::BadMap.
using Source = std::function<std::string()>;

bool has_server(const Station& station) {
    return station.session && station.session->client().is_native();
}

void with_text(Station& station, const Source& source, const std::function<void(std::string)>& use) {
    try {
        use(source());
    } catch (const std::runtime_error& error) {
        station.report(station.text("records.unreadable", wire::printable(error.what(), kLongestCause)));
    }
}

void add_action(Station& station, GameObject& row, const std::string& key, double x, std::function<void()> action) {
    row.add_child(row.name() + key, {x, 0}).add<Button>(station, Vec2{118, 38}, station.text(key), std::move(action));
}

void add_actions(Station& station, GameObject& row, const Source& source, bool can_be_sent) {
    const auto watch = [&station](const std::string& text) {
        station.pages().open(replay_page(std::make_shared<content::Replay>(content::read_replay(text))));
    };
    const auto send = [&station](std::string text) {
        if (text.size() > wire::kBodyLimitAfterLogin) return station.report(station.text("reason.replay_too_long"));
        station.session->request(wire::ReplayFile{std::move(text)});
    };
    const bool sends = can_be_sent && has_server(station);
    add_action(station, row, "records.watch", has_server(station) ? 318 : 446,
               [=, &station] { with_text(station, source, watch); });
    if (sends) add_action(station, row, "records.send", 446, [=, &station] { with_text(station, source, send); });
}

void add_score(Station& station, GameObject& row, const sim::HighScore& line, std::size_t rank) {
    if (rank == 1) {
        row.add_child("cup", {-484, -2}).add<SpriteView>(Sprite{.sheet = sheet::kTrophy, .size = 0.75});
    } else {
        add_label(row, std::to_string(rank), {-484, 0}, {20, kSoftInk});
    }
    add_label(row, points_text(line.score), {-330, 0}, {26, kInk, 1, 125});
    add_label(row, station.text("dash.stage", line.stage), {-300, 0}, {19, kSoftInk, 0, 100});
    add_label(row, clock_text(line.steps, false), {-136, 0}, {19, kSoftInk, 1, 60});
    const std::string names = wire::printable(line.names, wire::kChatLimit);
    add_label(row, line.players > sim::kNamesOnBoard ? station.text("records.crowd", line.players, names) : names,
              {-106, 0}, {20, kInk, 0, 350});
}

std::vector<PagedList::Row> score_rows(Station& station, const std::vector<sim::HighScore>& lines, Tab tab) {
    std::vector<PagedList::Row> rows;
    for (const sim::HighScore& line : lines) {
        const auto build = [&station, line, tab, rank = rows.size() + 1](GameObject& row) {
            add_score(station, row, line, rank);
            const auto fetch = [&station, line] { station.session->request(wire::BoardRequest{line.id}); };
            const auto stored = [&station, line] { return station.shared.archive.scores.replay(line.id).value_or(""); };
            tab == kServer ? add_action(station, row, "records.watch", 446, fetch)
                           : add_actions(station, row, stored, true);
        };
        rows.push_back({fmt::format("run {}", line.id), "", build});
    }
    return rows;
}

std::string title_of(Station& station, const Archive::File& file) {
    Campaign& campaign = station.shared.campaign;
    if (file.is_dash) return station.text("records.dash_file", file.what);
    if (!campaign.has(file.what)) return file.what.empty() ? station.text("records.own_level") : file.what;
    const content::SharedLevel& level = campaign.level(file.what);
    return fmt::format("{}  {}", file.what, level ? level->title(station.shared.language()) : "");
}

std::vector<PagedList::Row> file_rows(Station& station) {
    std::vector<PagedList::Row> rows;
    for (const Archive::File& file : station.shared.archive.files()) {
        const auto build = [&station, file](GameObject& row) {
            add_label(row, file.when, {-500, 0}, {19, kSoftInk, 0, 190});
            add_label(row, title_of(station, file), {-290, 0}, {22, kInk, 0, 520});
            const auto read = [path = file.path.string()] {
                return content::read_from_disk(path, content::kLargestReplay + 1);
            };
            add_actions(station, row, read, file.is_dash || file.when.empty());
        };
        rows.push_back({fmt::format("file {}", rows.size()), "", build});
    }
    return rows;
}

/// Those in use first.
std::vector<std::string> table_sets(Station& station) {
    const content::SharedLevel& own = station.shared.launch.dash;
    const bool is_running = station.session && station.session->client().view().run;
    std::vector<std::string> sets;
    if (is_running) sets.push_back(content::fingerprint(*station.session->client().showing().level.content));
    if (!is_running && own) sets.push_back(content::fingerprint(*own));
    for (const std::string& set : station.shared.archive.scores.table_sets()) {
        if (std::ranges::count(sets, set) == 0) sets.push_back(set);
    }
    return sets;
}

std::vector<PagedList::Row> own_rows(Station& station, GameObject& root, const std::shared_ptr<Shelf>& shelf) {
    const std::vector<std::string> sets = table_sets(station);
    if (sets.empty()) return {};
    shelf->table_set = std::min(shelf->table_set, static_cast<int>(sets.size()) - 1);
    if (sets.size() > 1) {
        std::vector<std::string> names{station.text("records.these_tables")};
        for (const std::string& set : std::span(sets).subspan(1)) {
            names.push_back(station.text("records.other_tables", wire::printable(set, 6)));
        }
        const auto pick = [&station, shelf](int set) {
            shelf->table_set = set;
            station.pages().rebuild();
        };
        root.add_child("tables", {345, 298})
            .add<Choice>(
                station, Vec2{320, 44}, names, [shelf] { return shelf->table_set; }, pick);
    }
    return score_rows(station, station.shared.archive.scores.top(sets[shelf->table_set]), kOwn);
}

void hear_server(Station& station, Shelf& shelf) {
    for (const client::Happening& happening : station.session->happenings()) {
        if (const auto* board = std::get_if<wire::Board>(&happening)) shelf.board = *board;
        if (const auto* sent = std::get_if<client::SentReplay>(&happening))
            return station.pages().open(replay_page(sent->replay));
    }
}

void add_tabs(Station& station, GameObject& root, const std::shared_ptr<Shelf>& shelf) {
    const int count = has_server(station) ? 3 : 2;
    for (int tab = 0; tab < count; ++tab) {
        const Vec2 at{(tab - (count - 1) / 2.0) * 310, -236};
        const auto pick = [&station, shelf, tab] {
            shelf->tab = tab;
            station.pages().rebuild();
        };
        add_button(station, root, kTabNames.at(tab), at, pick, {296, 42});
        if (tab == shelf->tab)
            root.add_child("chosen", at + Vec2{0, 29}).add<Panel>(Vec2{240, 6}, PanelStyle{kInk, 3, 0});
    }
}

}  // namespace

Pages::Page records_page() {
    return [shelf = std::make_shared<Shelf>()](Station& station, GameObject& root) {
        add_card(root, {1080, 680}, station.text("records"));
        add_tabs(station, root, shelf);
        add_back_button(station, root, {-395, 298}, {220, 46});
        std::function<std::vector<PagedList::Row>()> rows;
        if (shelf->tab == kServer) {
            station.session->request(wire::BoardRequest{});
            root.add<EachFrame>([&station, shelf](double /*dt*/) { hear_server(station, *shelf); });
            rows = [&station, shelf] {
                return score_rows(station, shelf->board.value_or(wire::Board{}).lines, kServer);
            };
        } else {
            rows = [fixed = shelf->tab == kOwn ? own_rows(station, root, shelf) : file_rows(station)] { return fixed; };
        }
        root.add_child("list", {0, -170})
            .add<PagedList>(station, PagedList::Layout{sim::kBoardSize, 45, {420, 468}}, rows);
        auto& empty = root.add_child("empty").add<Label>("", TextStyle{24, kSoftInk, 0.5, 960});
        const std::string nothing = station.text(shelf->tab == kFiles ? "records.no_files" : "records.no_runs");
        root.add<EachFrame>([&empty, rows, nothing](double /*dt*/) { empty.text = rows().empty() ? nothing : ""; });
    };
}

}  // namespace piggyback::game
