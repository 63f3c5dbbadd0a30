#include <fstream>

#include "files.hpp"
#include "levels/level_files.hpp"
#include "piggyback/content/detail/digest.hpp"
#include "piggyback/store/detail/level_folder.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;

/// The game's levels, and what lists them, would show as the player's.
bool is_for_making_levels(const fs::path& name) {
    if (name.has_parent_path()) return *name.begin() != "arenas";
    return name.extension() != ".tmx" && name.extension() != ".json";
}

std::string with_play_command(const std::string& project_text, const fs::path& program) {
    nlohmann::ordered_json project = nlohmann::ordered_json::parse(project_text);
    for (nlohmann::ordered_json& command : project["commands"]) {
        if (command.value("name", "") == "Play") command["command"] = program.generic_string();
    }
    return project.dump(4, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

/// Waiting for the disk after each of so many would hold up a level's save. One that a power cut leaves empty is
/// written again.
void replace_unsynced(const fs::path& file, const std::string& bytes) {
    fs::create_directories(file.parent_path());
    const fs::path temporary = fs::path(file) += ".new";
    std::ofstream stream(temporary, std::ios::binary);
    stream << bytes;
    stream.close();
    if (stream) return fs::rename(temporary, file);
    const std::error_code cause(errno, std::generic_category());
    fs::remove(temporary);
    throw std::system_error(cause);
}

}  // namespace

std::vector<fs::path> stock_files(const fs::path& stock) {
    std::vector<fs::path> names;
    for (const fs::directory_entry& file :
         fs::recursive_directory_iterator(stock, fs::directory_options::follow_directory_symlink)) {
        fs::path name = file.path().lexically_relative(stock);
        if (file.is_regular_file() && is_for_making_levels(name)) names.push_back(std::move(name));
    }
    return names;
}

void update_stock_copy(const fs::path& data_folder, const fs::path& stock, const fs::path& program) {
    const FileLock lock = wait_for_lock(data_folder, "levels", kShortWait);
    const fs::path folder = levels_folder(data_folder);
    const fs::path note_file = folder / kNotesFolder / "stock.json";
    const nlohmann::json before = read_note(note_file);
    nlohmann::json written = before;
    for (const fs::path& name : stock_files(stock)) {
        std::string bytes = read_level_bytes(stock / name);
        if (name.extension() == ".tiled-project" && !program.empty()) bytes = with_play_command(bytes, program);
        const fs::path copy = folder / name;
        if (fs::exists(copy) && !fs::is_regular_file(copy)) continue;
        const std::string there = fs::exists(copy) ? read_level_bytes(copy) : "";
        if (there != bytes) {
            if (!there.empty() && content::digest_of(there) != text_in(before, name.generic_string())) continue;
            replace_unsynced(copy, bytes);
        }
        written[name.generic_string()] = content::digest_of(bytes);
    }
    if (written != before) write_note(note_file, std::move(written));
}

}  // namespace piggyback::store
