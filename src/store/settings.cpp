#include "piggyback/store/settings.hpp"

#include <fmt/core.h>
#include <utf8.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "damaged_file.hpp"
#include "files.hpp"
#include "piggyback/store/file_lock.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int kSettingsVersion = 1;
constexpr std::size_t kLargestFile = std::size_t{256} << 10;
constexpr int kDeepestNesting = 16;
constexpr int kLargestNumber = 1000;
constexpr const char* kSettingsFile = "settings.json";

/// Calls `visit` with each setting's name in the file and its member, for reading and writing alike.
template <typename AnySettings, typename Visit>
void each_field(AnySettings& settings, Visit visit) {
    visit("name", settings.name);
    visit("language", settings.language);
    visit("leftKeys", settings.left_keys);
    visit("rightKeys", settings.right_keys);
    visit("padButtons", settings.pad_buttons);
    visit("effectsVolume", settings.effects_volume);
    visit("musicVolume", settings.music_volume);
    visit("fullScreen", settings.full_screen);
    visit("vsync", settings.vsync);
    visit("frameCap", settings.frame_cap);
    visit("reducedMotion", settings.reduced_motion);
    visit("hintsSeen", settings.hints_seen);
    visit("recentAddresses", settings.recent_addresses);
}

Json parse(const std::string& bytes) {
    if (bytes.size() > kLargestFile) throw DamagedFile("it is larger than 256 KiB");
    if (!utf8::is_valid(bytes)) throw DamagedFile("it is not saved as UTF-8");
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > kDeepestNesting) throw DamagedFile("it is nested too deeply");
        return false;
    };
    try {
        // With a callback, keeping a long list takes quadratic time. So this pass keeps nothing.
        std::ignore = Json::parse(bytes, limit_depth, true, true);
        Json json = Json::parse(bytes, nullptr, true, true);
        if (!json.is_object()) throw DamagedFile("it is not a JSON object");
        return json;
    } catch (const Json::parse_error& error) {
        throw DamagedFile(fmt::format("it is not valid JSON at byte {}", error.byte));
    } catch (const Json::exception&) {
        throw DamagedFile("it holds a number that is too large");
    }
}

bool numbers_fit(const Json& json) {
    if (json.is_array()) return std::ranges::all_of(json, numbers_fit);
    return !json.is_number() || (json >= 0 && json <= kLargestNumber);
}

Settings to_settings(const Json& json) {
    Settings settings;
    each_field(settings, [&](const char* name, auto& value) {
        const Json stored = json.value(name, Json());
        if (stored.is_null()) return;
        try {
            if (!numbers_fit(stored))
                throw DamagedFile(fmt::format("\"{}\" is not from 0 to {}", name, kLargestNumber));
            stored.get_to(value);
        } catch (const Json::exception&) {
            throw DamagedFile(fmt::format("\"{}\" has the wrong kind of value", name));
        }
    });
    return settings;
}

/// A damaged file is renamed, reported in `trouble`, and read as empty. The caller holds the lock.
Json read_or_set_aside(const fs::path& folder, std::optional<Trouble>& trouble) {
    if (!fs::exists(folder / kSettingsFile)) return Json::object();
    try {
        Json json = parse(read_file(folder / kSettingsFile, kLargestFile + 1));
        to_settings(json);
        return json;
    } catch (const DamagedFile& damage) {
        std::string name;
        for (int n = 1; name.empty() || fs::exists(folder / name); ++n)
            name = fmt::format("settings.damaged-{}.json", n);
        fs::rename(folder / kSettingsFile, folder / name);
        trouble = Trouble{Trouble::Kind::set_aside, damage.what(), name};
        return Json::object();
    }
}

}  // namespace

SettingsFile::SettingsFile(fs::path folder) : folder_(std::move(folder)) {
    try {
        if (!fs::exists(folder_ / kSettingsFile)) return;
        try {
            // Needs no lock, and so works in a read-only folder.
            settings_ = to_settings(parse(read_file(folder_ / kSettingsFile, kLargestFile + 1)));
        } catch (const DamagedFile&) {
            const FileLock lock = wait_for_lock(folder_, "settings.lock");
            settings_ = to_settings(read_or_set_aside(folder_, trouble_));
        }
    } catch (const std::system_error& error) {
        trouble_ = Trouble{Trouble::Kind::unreadable, error.code().message()};
    }
}

void SettingsFile::update(const std::function<void(Settings&)>& change) {
    change(settings_);
    try {
        const FileLock lock = wait_for_lock(folder_, "settings.lock");
        // If a newer game wrote the file, its version number and the fields unknown here are kept.
        Json json = read_or_set_aside(folder_, trouble_);
        Settings stored = json.empty() ? settings_ : to_settings(json);
        change(stored);
        json.emplace("version", kSettingsVersion);
        each_field(stored, [&](const char* name, const auto& value) { json[name] = value; });
        replace_file(folder_ / kSettingsFile, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
    } catch (const std::system_error& error) {
        trouble_ = Trouble{Trouble::Kind::not_saved, error.code().message()};
    }
}

std::optional<Trouble> SettingsFile::take_trouble() {
    return std::exchange(trouble_, std::nullopt);
}

}  // namespace piggyback::store
