#include "piggyback/store/folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cstdlib>

#include "files.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
    return value != nullptr ? value : "";
}

}  // namespace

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
    const std::string ending = "_" + label + ".json";
    try {
        const FileLock lock = wait_for_lock(folder, "replays.lock");
        fs::create_directories(folder / "replays");
        const auto has_same_label = [&](const fs::path& file) { return file.string().ends_with(ending); };
        if (std::ranges::any_of(saved_replays(folder), has_same_label)) return std::nullopt;
        const std::string date = fmt::format("{:%Y-%m-%d_%H-%M-%S}", fmt::localtime(std::time(nullptr)));
        replace_file(folder / "replays" / (date + ending), text);
        return std::nullopt;
    } catch (const std::system_error& error) {
        return Trouble{Trouble::Kind::not_saved, error.code().message()};
    }
}

std::vector<fs::path> saved_replays(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored_if_missing;
    for (const auto& entry : fs::directory_iterator(folder / "replays", ignored_if_missing)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    std::ranges::sort(files, std::greater());
    return files;
}

}  // namespace piggyback::store
