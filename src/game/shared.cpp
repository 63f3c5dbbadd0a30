#include "shared.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cctype>
#include <random>

#include "piggyback/platform/system.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

constexpr unsigned kPetNames = 12;

}  // namespace

Shared::Shared(Launch how, client::Network& net)
    : launch(std::move(how)),
      network(net),
      assets(launch.assets),
      data_folder(launch.data_folder),
      typeface(assets / "fonts/latin.ttf", assets / "fonts/wide.ttf"),
      audio(assets / "sounds"),
      campaign(assets, data_folder),
      archive(data_folder),
      settings_(data_folder),
      name_(wire::printable(launch.name.empty() ? settings().name : launch.name, wire::kNicknameLimit)),
      strings(assets / "strings", language()) {
    if (name_.empty()) name_ = strings(fmt::format("pet_name.{}", std::random_device()() % kPetNames));
    apply_volumes();
    audio.loop_music("music");
}

std::string Shared::language() const {
    std::vector<std::string> wanted = platform::preferred_languages();
    // In a file edited by hand, "KO" and " ko_KR" mean "ko".
    std::string chosen;
    for (const unsigned char letter : settings().language) {
        if (std::isalpha(letter) != 0 && chosen.size() < 2) chosen += static_cast<char>(std::tolower(letter));
    }
    wanted.insert(wanted.begin(), chosen);
    const auto found = std::ranges::find_first_of(wanted, kLanguages);
    return found != wanted.end() ? *found : kLanguages[0];
}

void Shared::change_settings(const std::function<void(store::Settings&)>& change) {
    const std::string before = language();
    settings_.update(change);
    if (language() != before) strings = Strings(assets / "strings", language());
    apply_volumes();
}

void Shared::set_name(const std::string& typed) {
    const std::size_t first = typed.find_first_not_of(' ');
    if (first == std::string::npos) return;
    const std::string name = typed.substr(first, typed.find_last_not_of(' ') + 1 - first);
    name_ = name;
    change_settings([&](store::Settings& settings) { settings.name = name; });
}

void Shared::apply_volumes() {
    audio.set_volumes(settings().effects_volume / 100.0, settings().music_volume / 100.0);
}

std::optional<std::string> Shared::take_trouble() {
    constexpr std::array kKinds{"set_aside", "unreadable", "not_saved"};
    std::optional<store::Trouble> trouble = settings_.take_trouble();
    const std::string about = trouble ? "trouble." : "trouble.records_";
    if (!trouble) trouble = campaign.records.take_trouble();
    if (!trouble) trouble = archive.take_trouble();
    if (!trouble) return std::nullopt;
    const std::string text =
        strings(about + kKinds.at(static_cast<std::size_t>(trouble->kind)), trouble->cause, trouble->kept_as);
    spdlog::warn("{}", text);
    return text;
}

}  // namespace piggyback::game
