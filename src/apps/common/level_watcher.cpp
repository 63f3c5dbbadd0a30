#include "common/level_watcher.hpp"

#include <algorithm>
#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>

#include "common/levels.hpp"
#include "piggyback/content/detail/level_file.hpp"

namespace piggyback::apps {
namespace {

constexpr std::chrono::milliseconds kLookPeriod{100};

/// A file that is missing has a stamp too.
using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
using Stamps = std::map<std::string, Stamp>;

Stamp stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

server::LevelFile read(const std::string& path, const std::string& stock, Stamps& stamps) {
    stamps.clear();
    const auto read_file = [&stamps](const std::string& file, std::size_t limit) {
        // Folders are searched for the Tiled project, but change for many other reasons.
        if (!file.ends_with('/')) stamps.emplace(file, stamp_of(file));
        return content::read_from_disk(file, limit);
    };
    try {
        return {std::make_shared<content::Level>(content::open_level_file(path, stock, read_file))};
    } catch (const content::BadMap& error) {
        return {.error = error.what()};
    }
}

/// Returns once the files have changed and then kept still, so that half a save is seldom read.
void wait_for_save(Stamps& stamps, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    for (bool changed = false; !never.wait_for(lock, stop, kLookPeriod, [&] { return stop.stop_requested(); });) {
        const Stamps before = stamps;
        for (auto& [file, stamp] : stamps) stamp = stamp_of(file);
        if (changed && stamps == before) return;
        changed = stamps != before;
    }
}

}  // namespace

LevelWatcher::LevelWatcher(std::string path, bool is_playing, Deliver deliver)
    : thread_([file = std::move(path), stock = campaign_folder(), is_playing,
               send = std::move(deliver)](const std::stop_token& stop) mutable {
          for (Stamps stamps; !stop.stop_requested(); wait_for_save(stamps, stop)) {
              server::LevelFile result = read(file, stock, stamps);
              result.is_revision = is_playing;
              is_playing = is_playing || result.level;
              send(std::move(result));
          }
      }) {}

}  // namespace piggyback::apps
