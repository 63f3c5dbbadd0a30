#include "workshop/level_settings.hpp"

#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/heading.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/text_field.hpp"
#include "world/backdrop.hpp"

namespace piggyback::game {
namespace {

/// Of four bytes each, so many fit in a value.
constexpr std::size_t kTitleLetters = 40;
constexpr Vec2 kSettingSize{380, 52};

/// Sizes to pick from, with the present one.
std::vector<int> sizes_from(int least, int most, int step, int present) {
    std::vector<int> sizes{least, present};
    // The steps grow with the level, so that the largest is not far away.
    for (int size = step; size <= most; size += step * (1 + size / (12 * step))) {
        if (size > least) sizes.push_back(size);
    }
    std::ranges::sort(sizes);
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
}

class LevelSettings {
public:
    LevelSettings(Editor& editor, Couch::Device device) : editor_(editor), ui_(editor.ui), device_(std::move(device)) {}

    void operator()(GameObject& root) const {
        add_card(root, {680, 540}, ui_.text("build.settings"));
        add_row(root, 0, "build.title")
            .add<TextField>(
                ui_, kSettingSize,
                TextField::Options{
                    .text = draft_title(editor_), .limit = kTitleLetters, .keep = [*this](const std::string& title) {
                        if (!title.empty()) change({edit::Set{edit::kLevelItself, "title", title}});
                    }});
        std::vector<std::pair<std::string, std::string>> looks;
        for (const std::string& look : look_names(editor_.shown.stock() + "/.."))
            looks.emplace_back(look, look_title(ui_.strings(), look));
        add_words(add_row(root, 1, "build.look"), "look", looks);
        std::vector<std::pair<std::string, std::string>> kinds{{"", ui_.text("build.together")}};
        for (const ModeEntry& mode : all_modes()) {
            if (mode.rules().versus != nullptr) kinds.emplace_back(mode.name, mode.title(ui_.strings()));
        }
        add_words(add_row(root, 2, "build.kind"), "mode", kinds);
        const content::LevelDraft& draft = editor_.shown.draft();
        add_sizes(add_row(root, 3, "build.width"), &edit::Resize::width,
                  sizes_from(draft.least_size.width, edit::kWidest, 8, draft.width));
        add_sizes(add_row(root, 4, "build.height"), &edit::Resize::height,
                  sizes_from(draft.least_size.height, edit::kTallest, 4, draft.height));
        add_back_button(ui_, root, {0, 208});
    }

private:
    void change(const edit::Changes& changes) const { editor_.cursor_of(device_).builder.change(changes, nullptr); }

    GameObject& add_row(GameObject& root, int row, const char* key) const {
        const double y = -150 + 68 * row;
        add_label(root, ui_.text(key), {-290, y}, {24, kInk, 0, 190});
        return root.add_child(key, {110, y});
    }

    /// Each option is a value and its label.
    void add_words(GameObject& row, const std::string& name,
                   const std::vector<std::pair<std::string, std::string>>& options) const {
        std::vector<std::string> labels;
        labels.reserve(options.size());
        for (const auto& [value, label] : options) labels.push_back(label);
        const auto get = [*this, name, options] {
            const std::string value = editor_.shown.draft().value(edit::kLevelItself, name);
            const auto found = std::ranges::find_if(options, [&](const auto& option) { return option.first == value; });
            return found != options.end() ? static_cast<int>(found - options.begin()) : 0;
        };
        row.add<Choice>(ui_, kSettingSize, labels, get, [*this, name, options](int index) {
            change({edit::Set{edit::kLevelItself, name, options[index].first}});
        });
    }

    void add_sizes(GameObject& row, int edit::Resize::*side, const std::vector<int>& sizes) const {
        std::vector<std::string> labels;
        labels.reserve(sizes.size());
        for (const int size : sizes) labels.push_back(ui_.text("build.tiles", size));
        const auto present = [&shown = editor_.shown] {
            return edit::Resize{shown.draft().width, shown.draft().height};
        };
        const auto get = [=] {
            return static_cast<int>(std::ranges::lower_bound(sizes.begin(), sizes.end() - 1, present().*side) -
                                    sizes.begin());
        };
        row.add<Choice>(ui_, kSettingSize, labels, get, [*this, present, get, side, sizes](int index) {
            // Going round from the largest to the smallest would cut off nearly everything.
            if (std::abs(index - get()) > 1) return;
            edit::Resize size = present();
            size.*side = sizes[index];
            change(resized(editor_.shown.draft(), size, *opened_on_));
        });
    }

    Editor& editor_;
    Ui& ui_;
    Couch::Device device_;
    std::shared_ptr<const content::LevelDraft> opened_on_ =
        std::make_shared<content::LevelDraft>(editor_.shown.draft());
};

}  // namespace

Pages::Page level_settings_page(Editor& editor, const Couch::Device& device) {
    return LevelSettings(editor, device);
}

std::string draft_title(const Editor& editor) {
    const content::SharedLevel& level = editor.shown.level();
    const std::string title = editor.shown.draft().value(edit::kLevelItself, "title");
    // The level that was last built has its titles in other languages too.
    const bool is_current = level && content::Heading(level->map.properties).title("") == title;
    return wire::printable(is_current ? level->title(editor.ui.strings().language()) : title, kTitleLetters);
}

edit::Changes resized(const content::LevelDraft& draft, edit::Resize size, const content::LevelDraft& earlier) {
    content::LevelDraft wanted = draft;
    wanted.apply(size);
    for (int y = 0; y < wanted.height; ++y) {
        for (int x = 0; x < wanted.width; ++x) {
            if (draft.contains(x, y)) continue;
            const bool goes_on = x >= draft.width && wanted.tile(x - 1, y) == edit::kGround;
            wanted.apply(edit::Paint{x, y, 1,
                                     earlier.contains(x, y) ? earlier.tile(x, y)
                                     : goes_on              ? edit::kGround
                                                            : 0});
        }
    }
    return content::changes_between(draft, wanted);
}

}  // namespace piggyback::game
