#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "commands.hpp"
#include "common/levels.hpp"
#include "common/process.hpp"

namespace piggyback::apps {
namespace {

/// A project from an earlier version gets today's choices, and keeps the types that its owner added.
void update_choices(nlohmann::ordered_json& types, const std::filesystem::path& shipped_file) {
    const nlohmann::ordered_json shipped = nlohmann::ordered_json::parse(std::ifstream(shipped_file));
    int last_id = 0;
    for (const nlohmann::ordered_json& type : types) last_id = std::max(last_id, type.value("id", 0));
    for (const nlohmann::ordered_json& choice : shipped.at("propertyTypes")) {
        const auto own = std::find_if(types.begin(), types.end(), [&](const nlohmann::ordered_json& type) {
            return type.value("name", "") == choice.value("name", "");
        });
        if (own == types.end()) {
            types.emplace_back(choice)["id"] = ++last_id;
        } else if (own->value("type", "") == "enum") {
            nlohmann::ordered_json& words = (*own)["values"];
            for (const nlohmann::ordered_json& word : choice.at("values")) {
                if (std::count(words.begin(), words.end(), word) == 0) words.push_back(word);
            }
        }
    }
}

/// Tiled 1.8 opens a project that is double-clicked only if its session names it. This also fills in New Map.
void start_session(const std::filesystem::path& project) {
    const std::filesystem::path file = std::filesystem::path(project).replace_extension(".tiled-session");
    if (std::filesystem::exists(file)) return;
    const nlohmann::ordered_json session{
        {"expandedProjectPaths", {"."}}, {"map.height", 16}, {"map.tileHeight", 100},
        {"map.tileWidth", 100},          {"map.width", 40},  {"project", project.filename().string()}};
    write_file(file.string(), session.dump(4) + "\n");
}

}  // namespace

void make_project(const std::string& folder, bool json) {
    namespace fs = std::filesystem;
    const fs::path file = fs::path(folder) / "piggyback.tiled-project";
    fs::create_directories(folder);
    fs::copy(campaign_folder(), folder, fs::copy_options::recursive | fs::copy_options::skip_existing);
    nlohmann::ordered_json project = nlohmann::ordered_json::parse(std::ifstream(file), nullptr, false);
    if (!project.is_object()) throw std::runtime_error(file.string() + " is not a Tiled project");
    const fs::path game = program_file().replace_filename("piggyback").replace_extension(program_file().extension());
    for (nlohmann::ordered_json& command : project["commands"]) {
        if (command.value("name", "") == "Play")
            command.update({{"command", game.generic_string()}, {"arguments", "--host --level %mapfile"}});
    }
    update_choices(project["propertyTypes"], fs::path(campaign_folder()) / file.filename());
    write_file(file.string(), project.dump(4) + "\n");
    start_session(file);
    fmt::print("{}\n", json ? nlohmann::ordered_json{{"project", file.string()}}.dump()
                            : fmt::format("open {} in Tiled, and press Enable Extensions there", file.string()));
}

}  // namespace piggyback::apps
