#include "archive.hpp"

#include <fmt/core.h>

#include <utility>

#include "piggyback/content/tables.hpp"
#include "piggyback/store/folder.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLongestName = 80;
/// In one run of the game. No evening comes near it, and a server that makes up runs cannot fill the disk.
constexpr std::size_t kMostWritten = std::size_t{512} << 20;

/// The id is the server's word, and goes into a file's name.
bool is_campaign_id(const std::string& id) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    return id.size() == 3 && is_digit(id[0]) && id[1] == '-' && is_digit(id[2]);
}

Archive::File describe(const std::filesystem::path& path) {
    const std::string name = wire::printable(path.stem().string(), kLongestName);
    std::vector<std::string> parts(1);
    for (const char letter : name) letter == '_' ? parts.emplace_back() : parts.back() += letter;
    if (parts.size() != 5 || parts[1].size() != 8) return {.path = path, .what = name};
    return {path, fmt::format("{}  {}:{}", parts[0], parts[1].substr(0, 2), parts[1].substr(3, 2)), parts[2] == "dash",
            parts[3] == "own" ? "" : parts[3]};
}

}  // namespace

void Archive::keep(content::Played played) {
    const std::string text = content::write_replay(played.replay);
    written_ += text.size();
    if (written_ > kMostWritten) {
        trouble_ = store::Trouble{.cause = std::make_error_code(std::errc::file_too_large).message()};
        return;
    }
    const std::string key = content::run_key(played);
    const sim::Step clock = played.world.clock;
    std::string label = "level_" + (is_campaign_id(played.replay.id) ? played.replay.id : "own");
    if (const std::optional<sim::Dash>& dash = played.world.dash) {
        label = fmt::format("dash_{}", dash->tally.score / sim::kPoint);
        const std::optional<int> rank =
            scores.add({content::fingerprint(*played.replay.level), key, content::high_score_of(played), text});
        last_run_ = {std::make_shared<content::Replay>(std::move(played.replay)), dash->seed, rank.value_or(0)};
    }
    trouble_ = store::save_replay(folder_, fmt::format("{}_{}-{}", label, key, clock), text);
}

sim::Score Archive::best(const content::Level& dash) {
    const std::vector<sim::HighScore> top = scores.top(content::fingerprint(dash));
    return top.empty() ? 0 : top.front().score;
}

std::vector<Archive::File> Archive::files() const {
    std::vector<File> found;
    for (const std::filesystem::path& path : store::saved_replays(folder_)) found.push_back(describe(path));
    return found;
}

std::optional<store::Trouble> Archive::take_trouble() {
    return trouble_ ? std::exchange(trouble_, std::nullopt) : scores.take_trouble();
}

}  // namespace piggyback::game
