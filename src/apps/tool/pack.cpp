#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <nlohmann/json.hpp>

#include <filesystem>

#include "commands.hpp"
#include "common/levels.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/store/detail/replace_file.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

/// Only an earlier pack is replaced, so that a slip of the hand costs no map.
void check_replaceable(const std::string& out, const std::string& level) {
    std::error_code missing;
    if (!std::filesystem::exists(out, missing)) return;
    if (std::filesystem::equivalent(out, level, missing))
        throw std::runtime_error(out + " is the level itself. Give --out another name");
    const bool is_file = std::filesystem::is_regular_file(out, missing);
    if (is_file && std::filesystem::is_empty(out, missing)) return;
    if (!is_file || !content::is_pack(content::read_from_disk(out, 4)))
        throw std::runtime_error(out + " exists and is not a .piggy file. Give --out another name");
}

}  // namespace

void pack_level(const PackOptions& options, bool json) {
    const std::string path = path_of_level(options.level, open_playlist().map_ids());
    const content::Level level = content::open_level_file(path, campaign_folder());
    check_replaceable(options.out, path);
    const content::Bundle packed = content::with_safe_names(level.bundle);
    try {
        store::replace_file(options.out, content::write_pack(packed));
    } catch (const std::system_error& error) {
        throw std::runtime_error(fmt::format("cannot write {}: {}", options.out, error.code().message()));
    }
    for (const std::string& problem : level.problems)
        spdlog::warn("problem: {}", wire::printable(problem, kLongestLine));

    std::vector<std::string> names;
    names.reserve(packed.files.size());
    for (const auto& [name, bytes] : packed.files) names.push_back(name);
    const nlohmann::ordered_json report{{"out", options.out}, {"files", names}, {"problems", level.problems}};
    const std::string line =
        fmt::format("packed {} with {} other files into {}", packed.map, names.size() - 1, options.out);
    fmt::print("{}\n", json ? report.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace)
                            : wire::printable(line, kLongestLine));
}

}  // namespace piggyback::apps
