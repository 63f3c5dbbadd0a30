#include "saves/replay_library.hpp"

#include <fmt/core.h>

#include <utility>

#include "piggyback/store/folder.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLongestName = 120;
/// Bytes of replays for each start of the program, so that a server which makes up games cannot fill the disk.
constexpr std::size_t kMostWritten = std::size_t{512} << 20;

/// The game names its files DATE_TIME_LABEL_KEY, where the label has two parts or more.
ReplayLibrary::File describe_replay_file(const std::filesystem::path& path) {
    const std::string name = wire::printable(path.stem().string(), kLongestName);
    std::vector<std::string> parts(1);
    for (const char letter : name) letter == '_' ? parts.emplace_back() : parts.back() += letter;
    if (parts.size() < 5 || parts[1].size() != 8) return {.path = path, .label = name};
    const std::size_t start = parts[0].size() + parts[1].size() + 2;
    return {path, fmt::format("{}  {}:{}", parts[0], parts[1].substr(0, 2), parts[1].substr(3, 2)),
            name.substr(start, name.rfind('_') - start)};
}

}  // namespace

std::optional<std::string> ReplayLibrary::save(const content::Played& played, const std::string& label) {
    std::string text = content::write_replay(played.replay);
    written_ += text.size();
    if (written_ > kMostWritten) {
        trouble_ = store::Trouble{.cause = std::make_error_code(std::errc::file_too_large).message()};
        return std::nullopt;
    }
    trouble_ =
        store::save_replay(folder_, fmt::format("{}_{}-{}", label, content::run_key(played), played.world.clock), text);
    return text;
}

std::vector<ReplayLibrary::File> ReplayLibrary::files() const {
    std::vector<File> found;
    for (const std::filesystem::path& path : store::saved_replays(folder_)) found.push_back(describe_replay_file(path));
    return found;
}

std::optional<store::Trouble> ReplayLibrary::take_trouble() {
    return trouble_ ? std::exchange(trouble_, std::nullopt) : scores.take_trouble();
}

}  // namespace piggyback::game
