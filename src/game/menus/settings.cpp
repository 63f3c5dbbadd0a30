#include <algorithm>

#include "menus/menus.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

using store::Settings;

constexpr Vec2 kWidgetSize{320, 44};
constexpr std::array kFrameCaps{0, 30, 60, 75, 120, 144, 240};

/// Adds a labelled row below the last, and returns the object for its widget.
class Form {
public:
    Form(Station& station, GameObject& root) : station_(station), root_(root) {}

    Vec2 next_row(const std::string& key) {
        y_ += 57;
        add_label(root_, station_.text(key), {-300, y_}, {23, kInk, 0, 260});
        return {140, y_};
    }

    void add_choice(const std::string& key, std::vector<std::string> options, std::function<int()> get,
                    std::function<void(int)> set) {
        root_.add_child(key, next_row(key))
            .add<Choice>(station_, kWidgetSize, std::move(options), std::move(get), std::move(set));
    }

    void add_switch(const std::string& key, bool Settings::*field) {
        Shared& shared = station_.shared;
        add_choice(
            key, {station_.text("off"), station_.text("on")},
            [&shared, field] { return shared.settings().*field ? 1 : 0; },
            [&shared, field](int on) {
                shared.change_settings([=](Settings& settings) { settings.*field = on != 0; });
            });
    }

    void add_volume(const std::string& key, int Settings::*field) {
        Shared& shared = station_.shared;
        root_.add_child(key, next_row(key))
            .add<Slider>(station_, kWidgetSize, shared.settings().*field, [&shared, field](int percent) {
                shared.change_settings([=](Settings& settings) { settings.*field = percent; });
            });
    }

private:
    Station& station_;
    GameObject& root_;
    double y_ = -263;
};

void add_language(Station& station, Form& form) {
    Shared& shared = station.shared;
    std::vector<std::string> names;
    names.reserve(kLanguages.size());
    for (const std::string language : kLanguages) names.push_back(station.text("language." + language));
    const auto current = [&shared] {
        return static_cast<int>(std::ranges::find(kLanguages, shared.language()) - kLanguages.begin());
    };
    form.add_choice("settings.language", names, current, [&station](int index) {
        station.shared.change_settings([index](Settings& settings) { settings.language = kLanguages.at(index); });
        station.pages().rebuild();
    });
}

void add_frame_cap(Station& station, Form& form) {
    Shared& shared = station.shared;
    std::vector<std::string> names;
    names.reserve(kFrameCaps.size());
    for (const int cap : kFrameCaps)
        names.push_back(station.text(cap == 0 ? "settings.cap_screen" : "settings.cap_fps", cap));
    const auto current = [&shared] {
        return static_cast<int>(
            std::lower_bound(kFrameCaps.begin(), kFrameCaps.end() - 1, shared.settings().frame_cap) -
            kFrameCaps.begin());
    };
    form.add_choice("settings.frame_cap", names, current, [&shared](int index) {
        shared.change_settings([index](Settings& settings) { settings.frame_cap = kFrameCaps.at(index); });
    });
}

}  // namespace

void settings_page(Station& station, GameObject& root) {
    add_card(root, {690, 640}, station.text("settings"));
    Form form(station, root);
    add_name_field(station, root, form.next_row(station.session ? "settings.next_name" : "name"), kWidgetSize);
    add_language(station, form);
    form.add_volume("settings.effects", &Settings::effects_volume);
    form.add_volume("settings.music", &Settings::music_volume);
    form.add_switch("settings.full_screen", &Settings::full_screen);
    form.add_switch("settings.vsync", &Settings::vsync);
    add_frame_cap(station, form);
    form.add_switch("settings.reduced_motion", &Settings::reduced_motion);
    add_button(station, root, "bindings", {140, 266}, opens(station, bindings_page), {320, 52});
    add_back_button(station, root, {-170, 266}, {260, 52});
    station.pages().focus("settings.language");
}

}  // namespace piggyback::game
