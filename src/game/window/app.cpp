#include "window/app.hpp"

#include <spdlog/spdlog.h>

#include "saves/notice_text.hpp"

namespace piggyback::game {

App::App(Launch how, client::Network& net)
    : launch(std::move(how)),
      writer(launch.writer ? launch.writer : std::make_shared<store::Writer>(launch.data_folder)),
      network(net),
      typeface(launch.assets / "fonts/latin.ttf", launch.assets / "fonts/wide.ttf", launch.assets / "fonts/emoji"),
      audio(launch.assets / "sounds"),
      levels(launch.assets, writer->records),
      replays(*writer),
      preferences(writer->settings, launch.assets / "strings", launch.name),
      my_levels(launch, *writer) {
    if (!launch.level.empty()) my_levels.remember(launch.level);
    preferences.on_change = [this] {
        audio.set_volumes(preferences.settings().effects_volume / 100.0, preferences.settings().music_volume / 100.0);
    };
    preferences.on_change();
}

std::optional<std::string> App::take_trouble() {
    const std::optional<store::Notice> notice = writer->take_notice();
    if (!notice) return std::nullopt;
    std::string text = notice_text(preferences.strings(), *notice);
    spdlog::warn("{}", text);
    return text;
}

}  // namespace piggyback::game
