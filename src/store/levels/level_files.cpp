#include "levels/level_files.hpp"

#include "files.hpp"
#include "piggyback/content/detail/level_file.hpp"

namespace piggyback::store {
namespace {

constexpr int kNoteVersion = 1;
constexpr std::size_t kLargestNote = std::size_t{1} << 20;
constexpr std::size_t kLargestLevelFile = std::size_t{32} << 20;

}  // namespace

nlohmann::json read_note(const std::filesystem::path& file) {
    try {
        nlohmann::json note =
            nlohmann::json::parse(content::read_from_disk(file.string(), kLargestNote), nullptr, false);
        if (note.is_object() && note["version"] == kNoteVersion) return note;
    } catch (const content::BadMap&) {
        // The same as a damaged one.
    }
    return nlohmann::json::object();
}

void write_note(const std::filesystem::path& file, nlohmann::json note) {
    note["version"] = kNoteVersion;
    std::filesystem::create_directories(file.parent_path());
    replace_file(file, note.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

std::string text_in(const nlohmann::json& note, const std::string& name) {
    const auto found = note.find(name);
    return found != note.end() && found->is_string() ? found->get<std::string>() : "";
}

std::filesystem::path link_file(const std::filesystem::path& entry_file) {
    return std::filesystem::path(entry_file) += ".link";
}

std::string read_level_bytes(const std::filesystem::path& file) {
    return content::read_from_disk(file.string(), kLargestLevelFile);
}

bool is_pack_file(const std::filesystem::path& file) {
    return content::is_pack(content::read_from_disk(file.string(), 16));
}

std::string bytes_for(const std::filesystem::path& file, const content::Bundle& level) {
    return is_pack_file(file) ? content::write_pack(level) : level.files.at(level.map);
}

}  // namespace piggyback::store
