#include "piggyback/store/folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "files.hpp"
#include "piggyback/store/detail/export_folder.hpp"
#include "replay_names.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
    return value != nullptr ? value : "";
}

fs::path downloads_folder() {
#ifdef _WIN32
    return from_environment("USERPROFILE") / "Downloads";
#else
    // A Linux desktop names it in the user's language.
    constexpr std::string_view kSetting = "XDG_DOWNLOAD_DIR=\"";
    constexpr std::string_view kHome = "$HOME/";
    const fs::path home = from_environment("HOME");
    const fs::path chosen = from_environment("XDG_CONFIG_HOME");
    std::ifstream settings((chosen.empty() ? home / ".config" : chosen) / "user-dirs.dirs");
    for (std::string line; std::getline(settings, line);) {
        if (!line.starts_with(kSetting)) continue;
        const std::string value = line.substr(kSetting.size(), line.rfind('"') - kSetting.size());
        return value.starts_with(kHome) ? home / value.substr(kHome.size()) : fs::path(value);
    }
    return home / "Downloads";
#endif
}

}  // namespace

fs::path export_folder(const fs::path& data_folder) {
    std::error_code none_there;
    const fs::path downloads = downloads_folder();
    const bool is_usual = data_folder == usual_data_folder() && fs::is_directory(downloads, none_there);
    return is_usual ? downloads : data_folder / "exported";
}

fs::path usual_data_folder() {
#if defined(_WIN32)
    return from_environment("APPDATA") / "Piggyback";
#elif defined(__APPLE__)
    return from_environment("HOME") / "Library/Application Support/Piggyback";
#else
    const fs::path chosen = from_environment("XDG_DATA_HOME");
    return (chosen.empty() ? from_environment("HOME") / ".local/share" : chosen) / "piggyback";
#endif
}

std::optional<Trouble> save_replay(const fs::path& folder, const std::string& label, const std::string& text) {
    try {
        const FileLock lock = wait_for_lock(folder, kReplaysFolder, kShortWait);
        fs::create_directories(folder / kReplaysFolder);
        const auto has_same_label = [&](const fs::path& file) { return has_label(replay_name(file), label); };
        if (std::ranges::none_of(saved_replays(folder), has_same_label))
            replace_file(replay_path(folder, new_replay_name(label), true), text);
        return std::nullopt;
    } catch (const std::runtime_error& error) {
        return Trouble{Trouble::Kind::not_saved, cause_of(error)};
    }
}

std::vector<fs::path> saved_replays(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored_if_missing;
    for (const auto& entry : fs::directory_iterator(folder / kReplaysFolder, ignored_if_missing)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    std::ranges::sort(files, std::greater());
    return files;
}

}  // namespace piggyback::store
