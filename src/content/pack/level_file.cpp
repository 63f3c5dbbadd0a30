#include "piggyback/content/detail/level_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "limits.hpp"
#include "map_reader.hpp"
#include "pack/entry_names.hpp"
#include "pack/pack.hpp"

namespace piggyback::content {
namespace {

/// The folder in which a pack's files seem to lie. It is never looked for on a disk.
constexpr std::string_view kPackFolder = "/.piggy/";

std::optional<std::string> read_stock(const std::string& stock, const std::string& path, std::size_t limit) {
    const std::string name = stock_name(path);
    if (name.empty() || stock.empty()) return std::nullopt;
    try {
        return read_from_disk(stock + "/" + name, limit);
    } catch (const BadMap&) {
        return std::nullopt;  // the game has no such file, so the map's own error is the one to tell
    }
}

ReadFile or_from_stock(ReadFile read_own, const std::string& stock) {
    return [own = std::move(read_own), stock](const std::string& path, std::size_t limit) {
        try {
            return own(path, limit);
        } catch (const BadMap&) {
            if (std::optional<std::string> bytes = read_stock(stock, path, limit)) return std::move(*bytes);
            throw;
        }
    };
}

/// Gives a pack's files by their paths in kPackFolder.
class PackReader {
public:
    explicit PackReader(const Pack& pack) : pack_(&pack) {}

    std::string operator()(const std::string& path, std::size_t limit) {
        // Windows puts a drive before it.
        const std::size_t start = path.find(kPackFolder);
        if (start == std::string::npos) throw BadMap("the pack does not have it");
        const std::string name =
            std::filesystem::path(path.substr(start + kPackFolder.size())).lexically_normal().generic_string();
        if (path.ends_with('/')) return pack_->projects_in(name).substr(0, limit);
        const std::string* bytes = pack_->find(name);
        if (bytes == nullptr) throw BadMap("the pack does not have it");
        // Any number of projects can name one large file of classes.
        given_ += std::min(bytes->size(), limit);
        if (given_ > kMostPackBytes) throw BadMap("the pack's files are read too many times");
        return bytes->substr(0, limit);
    }

private:
    const Pack* pack_;
    std::size_t given_ = 0;
};

/// One that is damaged at its start is still no map.
bool is_meant_as_pack(const std::string& name, const std::string& start) {
    const bool may_be_map = start.find_first_of("<{") != std::string::npos;
    return is_pack(start) || (caseless(name).ends_with(".piggy") && !may_be_map);
}

/// Calls `read` with the path of the file's map, and the way to its files.
template <typename Read>
auto read_level_file(const std::string& path, const std::string& stock, const ReadFile& read_file, const Read& read) {
    constexpr std::size_t kTellingBytes = 64;
    const std::string name = std::filesystem::path(path).filename().string();
    try {
        if (path.ends_with('/')) throw BadMap("it is a folder");
        if (is_meant_as_pack(name, read_file(path, kTellingBytes))) {
            const Pack pack(read_file(path, kMostPackBytes + 1));
            return read(std::string(kPackFolder) + pack.map(), or_from_stock(PackReader(pack), stock));
        }
    } catch (const BadMap& error) {
        throw BadMap(fmt::format("{}: {}", name.empty() ? path : name, error.what()));
    }
    return read(path, or_from_stock(read_file, stock));
}

/// A file's name must not pass for a mark.
Level without_rooted_names(Level level) {
    const auto is_rooted = [](const auto& file) { return file.first.starts_with('/'); };
    if (std::ranges::none_of(level.bundle.files, is_rooted)) return level;
    Level renamed = load_level(with_safe_names(level.bundle));
    // Only the first reading knows why a picture is missing.
    renamed.problems = std::move(level.problems);
    return renamed;
}

}  // namespace

Level open_level_file(const std::string& path, const std::string& stock, const ReadFile& read_file) {
    const auto read = [](const std::string& map, const ReadFile& files) { return load_level(map, files); };
    return without_rooted_names(read_level_file(path, stock, read_file, read));
}

Map open_map_file(const std::string& path, const std::string& stock) {
    return read_level_file(path, stock, read_from_disk, read_map);
}

Level complete_level(const Bundle& files, const std::string& stock) {
    if (!files.files.contains(files.map)) throw BadMap("it has no Tiled map");
    return without_rooted_names(load_bundled_level(files.map, [&](const std::string& name, std::size_t limit) {
        if (const auto own = files.files.find(name); own != files.files.end()) return own->second.substr(0, limit);
        if (std::optional<std::string> bytes = read_stock(stock, name, limit)) return std::move(*bytes);
        throw BadMap("the level does not have it");
    }));
}

bool needs_only_stock(const Bundle& bundle, const std::string& stock) {
    const auto is_stock = [&](const auto& file) {
        const auto& [name, bytes] = file;
        return name == bundle.map || (name == stock_name(name) && read_stock(stock, name, kMostBytes) == bytes);
    };
    try {
        const Bundle used = complete_level(bundle, stock).bundle;
        return used.map == bundle.map && used.files.at(used.map) == bundle.files.at(bundle.map) &&
               std::ranges::all_of(used.files, is_stock);
    } catch (const BadMap&) {
        return false;
    }
}

}  // namespace piggyback::content
