// One of My levels, and all that can be done with it.
#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "menus/my_levels/level_browser.hpp"
#include "piggyback/platform/detail/desktop.hpp"
#include "piggyback/platform/system.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/wire/text.hpp"
#include "text/clock_text.hpp"
#include "text/problem_text.hpp"
#include "text/visible_text.hpp"
#include "ui/text_field.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kOwnTitleLimit = 40;
constexpr Vec2 kLargePicture{600, 270};
constexpr double kFactsMiddle = -190;

std::string local_time_of(std::filesystem::file_time_type time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(time));
    // Windows has no local time before 1970.
    return fmt::format("{:%Y-%m-%d %H:%M}",
                       fmt::localtime(std::max<std::time_t>(seconds.time_since_epoch().count(), 0)));
}

Pages::Page rename_page(const SharedBrowser& browser, const std::string& id, const std::string& title) {
    return [browser, id, title, typed = std::make_shared<std::string>(title)](GameObject& root) {
        Ui& ui = browser->ui;
        browser->start_page(root, ui.text("my_levels"), false);
        GameObject& card = root.add_child("card");
        add_card(card, {640, 270}, ui.text("my_levels.rename"));
        const auto submit = [browser, id, title, typed] {
            const std::string chosen = visible_or(*typed, title);
            if (chosen != title) browser->rename(id, chosen);
            browser->ui.pages().back();
        };
        const TextField::Options options{*typed, title, kOwnTitleLimit,
                                         [typed](const std::string& text) { *typed = text; }, submit};
        auto& field = card.add_child("title", {0, -14}).add<TextField>(ui, Vec2{560, 56}, options);
        field.buffer.select_all();
        add_button(ui, card, "ok", {145, 74}, [&field] { field.on_command(Command::accept, false); }, {270, 52});
        add_back_button(ui, card, {-145, 74}, {270, 52});
    };
}

/// The left half of the card.
class LevelFacts : public Drawable {
public:
    LevelFacts(const LevelBrowser& browser, store::LevelEntry entry, std::shared_ptr<LevelPreview> preview)
        : browser_(browser), entry_(std::move(entry)), preview_(std::move(preview)) {}

    void draw(Painter& painter) override {
        const double left = -kLargePicture.x / 2;
        const Caption caption = browser_.caption_of(entry_.id, *preview_);
        painter.text(caption.title, {38, kInk, 0, kLargePicture.x}, place({left, -248}));
        if (!caption.author.empty()) {
            painter.text(browser_.ui.text("my_levels.by", caption.author), {21, kSoftInk, 0, kLargePicture.x},
                         place({left, -210}));
        }
        preview_->draw(painter, place({0, -52}).position, kLargePicture);
        if (caption.badge) painter.sprite(badge_sprite(*caption.badge, 0.8), place({left + 18, 114}));
        painter.text(caption.status, {24, kInk, 0, 370}, place({left + (caption.badge ? 44 : 0), 114}));
        double y = 152;
        for (const std::string& fact : facts()) {
            for (const std::string& line : painter.wrap(fact, 19, kLargePicture.x)) {
                if (y < 280) painter.text(line, {19, kSoftInk, 0}, place({left, y}));
                y += 25;
            }
        }
    }

private:
    std::vector<std::string> facts() const {
        const Ui& ui = browser_.ui;
        const LevelSummary* summary = preview_->summary();
        if (summary == nullptr) return {};
        if (!summary->level) return {summary->error};
        std::vector<std::string> lines{ui.text("my_levels.changed", local_time_of(entry_.changed))};
        if (!entry_.follows_original()) lines.back() += "  ·  " + wire::printable(entry_.id, 60);
        std::string times;
        for (const auto& [players, steps] : browser_.times_of(*summary)) {
            times += (times.empty() ? " " : "  ·  ") +
                     ui.text(players == 1 ? "levels.alone" : "levels.of_party", clock_text(steps, true), players);
        }
        if (!times.empty()) lines.push_back(ui.text("levels.best_times") + times);
        if (!summary->proven_sizes.empty())
            lines.push_back(ui.text("my_levels.proven", fmt::to_string(fmt::join(summary->proven_sizes, ", "))));
        if (!entry_.original.empty()) {
            lines.push_back(ui.text(entry_.follows_original() ? "my_levels.linked" : "my_levels.link_gone",
                                    wire::printable(entry_.original.string(), 200)));
        }
        if (!summary->level->problems.empty() && !summary->level->is_foreign)
            lines.push_back(ui.text("my_levels.problem",
                                    problem_line(ui.strings(), *summary->level, summary->level->problems.front(),
                                                 entry_.follows_original())));
        return lines;
    }

    const LevelBrowser& browser_;
    store::LevelEntry entry_;
    std::shared_ptr<LevelPreview> preview_;
};

class OwnLevelCard : public std::enable_shared_from_this<OwnLevelCard> {
public:
    OwnLevelCard(SharedBrowser browser, std::string id)
        : browser_(std::move(browser)), ui_(browser_->ui), id_(std::move(id)) {}

    void build(GameObject& root) {
        browser_->start_page(root, ui_.text("my_levels"), false);
        const store::LevelEntry* entry = browser_->find(id_);
        if (entry == nullptr) {
            root.add<After>(0, [this] { ui_.pages().back(); });
            return;
        }
        entry_ = *entry;
        preview_ = browser_->preview_of(entry_);
        GameObject& card = root.add_child("card", {0, 4});
        card.add<Panel>(Vec2{1060, 590});
        card.add_child("facts", {kFactsMiddle, 0}).add<LevelFacts>(*browser_, entry_, preview_);
        add_buttons(card);
        reason_ = &root.add_child("reason", {0, kGridBottom + 6}).add<Chip>("", TextStyle{18, kInk, 0.5, 1180}, kGlow);
        follow_party();
        root.add<EachFrame>([this](double /*dt*/) {
            const store::LevelEntry* now = browser_->find(id_);
            now == nullptr || *now != entry_ ? ui_.pages().rebuild() : follow_party();
        });
    }

private:
    std::string title() const { return browser_->caption_of(id_, *preview_).title; }

    void add_buttons(GameObject& card) {
        double y = -236;
        const auto add = [&](const std::string& key, void (OwnLevelCard::*action)(), double height = 50) {
            Button& button = add_button(ui_, card, key, {330, y}, std::bind_front(action, this), {330, height});
            y += height / 2 + 34;
            return &button;
        };
        play_ = add("my_levels.play", &OwnLevelCard::play, 66);
        edit_ = add("my_levels.edit", &OwnLevelCard::edit);
        Button* listed = add("my_levels.add", &OwnLevelCard::toggle_listed);
        if (std::ranges::count(browser_->playlist(), id_) > 0) listed->label = ui_.text("my_levels.take_out");
        rename_ = add("my_levels.rename", &OwnLevelCard::rename);
        need_level_ = {add("my_levels.copy", &OwnLevelCard::copy), add("my_levels.export", &OwnLevelCard::export_file)};
        add("my_levels.show_export", &OwnLevelCard::show_export)->object().set_active(!exported_.empty());
        delete_ = add("my_levels.delete", &OwnLevelCard::remove);
        add_back_button(ui_, card, {330, 246}, {330, 50});
        add_button(ui_, card, "my_levels.show_file", {kFactsMiddle + 214, 112}, [this] { show_file(); }, {172, 38});
    }

    void follow_party() {
        const LevelSummary* summary = preview_->summary();
        const bool is_broken = summary != nullptr && !summary->level;
        reason_->text = browser_->obstacle(sim::kRulesWithLegs);
        play_->usable = !is_broken && browser_->obstacle(summary != nullptr ? summary->oldest_rules : 1).empty();
        const bool is_open = browser_->is_open(id_);
        edit_->usable = is_open || (!is_broken && reason_->text.empty());
        rename_->usable = !is_broken && browser_->can_rename(id_);
        if (is_open)
            reason_->text = ui_.text(browser_->can_rename(id_) ? "my_levels.open" : "my_levels.open_elsewhere");
        for (Button* button : need_level_) button->usable = !is_broken;
        delete_->usable = summary != nullptr && !is_open;
    }

    void play() { browser_->play(id_); }
    void edit() { browser_->edit(id_); }
    void rename() { browser_->open(rename_page(browser_, id_, title())); }

    void toggle_listed() {
        browser_->toggle_in_playlist(id_);
        ui_.pages().rebuild();
    }

    void copy() {
        if (preview_->level() == nullptr) return;
        browser_->show_when_done(browser_->my_levels.copy(id_, ui_.text("my_levels.copy_title", title())));
        ui_.pages().back();
    }

    void export_file() {
        browser_->when_done(browser_->my_levels.export_level(id_, ui_.strings().language()),
                            [card = weak_from_this()](const std::filesystem::path& file) {
                                const std::shared_ptr<OwnLevelCard> open = card.lock();
                                if (!open) return;
                                open->exported_ = file;
                                open->ui_.pages().rebuild();
                            });
    }

    void show_export() {
        if (!platform::show_folder(exported_.parent_path()))
            browser_->toasts.report(ui_.text("my_levels.no_file_manager", exported_.parent_path().string()));
    }

    /// The path can be pasted into Tiled's Open dialog.
    void show_file() {
        std::filesystem::path file = entry_.source;
        platform::set_clipboard_text(file.make_preferred().string());
        const bool is_shown = platform::show_folder(file.parent_path());
        browser_->toasts.report(
            ui_.text("my_levels.path_copied", wire::printable((is_shown ? file.filename() : file).string(), 200)));
    }

    void remove() {
        browser_->remove(id_, title());
        ui_.pages().back();
    }

    SharedBrowser browser_;
    Ui& ui_;
    std::string id_;
    store::LevelEntry entry_;
    std::shared_ptr<LevelPreview> preview_;
    std::filesystem::path exported_;
    Button* play_ = nullptr;
    Button* edit_ = nullptr;
    Button* rename_ = nullptr;
    Button* delete_ = nullptr;
    std::vector<Button*> need_level_;
    Chip* reason_ = nullptr;
};

}  // namespace

Pages::Page own_level_page(SharedBrowser browser, std::string id) {
    return [card = std::make_shared<OwnLevelCard>(std::move(browser), std::move(id))](GameObject& root) {
        // The page's objects call it, and can outlast the page's place in the stack by a frame.
        root.add<OnDestroy>([card] {});
        card->build(root);
    };
}

}  // namespace piggyback::game
