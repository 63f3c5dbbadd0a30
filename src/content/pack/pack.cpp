#include "pack/pack.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "document.hpp"
#include "limits.hpp"
#include "pack/entry_names.hpp"
#include "pack/tiled_xml.hpp"
#include "piggyback/content/detail/level_file.hpp"

namespace piggyback::content {
namespace {

constexpr int kPackVersion = 1;
constexpr std::size_t kLargestManifest = std::size_t{1} << 20;

std::string entry_checksum(const std::string& bytes) {
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

bool is_map_entry(const std::string& name, const std::string& bytes) {
    const std::string lower = caseless(name);
    const auto has = [&](const char* word) { return bytes.find(word) != std::string::npos; };
    return lower.ends_with(".tmx") || lower.ends_with(".tmj") ||
           ((lower.ends_with(".json") || lower.ends_with(".xml")) && has("orientation") &&
            (has("\"layers\"") || has("<map")));
}

}  // namespace

Pack::Pack(const std::string& bytes) : entries_(read_zip(bytes)) {
    std::vector<std::string> manifests;
    for (const auto& [name, file] : entries_) {
        other_names_.emplace(caseless(name), name);
        if (caseless(last_part(name)) == kManifestName) manifests.push_back(name);
    }
    if (manifests.size() > 1) throw BadMap(fmt::format("it has {} levels. Pack each by itself", manifests.size()));
    if (!manifests.empty()) map_ = read_manifest(manifests.front());
    if (find(map_) == nullptr) map_ = only_map();
}

std::string Pack::read_manifest(const std::string& name) {
    Json json;
    try {
        if (entries_.at(name).size() > kLargestManifest) throw BadMap("it is over 1 MiB");
        json = parse_json(entries_.at(name));
    } catch (const BadMap& error) {
        throw BadMap(fmt::format("{}: {}", kManifestName, error.what()));
    }
    const Node manifest(json, kManifestName);
    const Json* version = manifest.find("version");
    if (version != nullptr && version->is_number() && *version > kPackVersion)
        throw BadMap("it was made by a newer Piggyback. Update the game to play it");
    manifest.whole("version", 1);

    // Windows zips names in its own code page, without saying which. Such a file is known by its checksum.
    std::map<Json, std::string> by_checksum;
    for (const auto& [entry, bytes] : entries_) by_checksum.emplace(entry_checksum(bytes), entry);
    for (const auto& [file, checksum] : manifest.child("checksums").json().items()) {
        const auto found = by_checksum.find(checksum);
        if (found != by_checksum.end() && file.size() <= kLongestEntryName)
            other_names_.emplace(caseless(folder_part(name) + file), found->second);
    }
    return folder_part(name) + entry_name(manifest.text("map"));
}

std::string Pack::only_map() const {
    std::vector<std::string> maps;
    for (const auto& [name, bytes] : entries_) {
        if (is_map_entry(name, bytes)) maps.push_back(name);
    }
    if (maps.empty()) throw BadMap("it has no Tiled map");
    if (maps.size() > 1) {
        throw BadMap(fmt::format("it has {} maps, such as \"{:.80}\" and \"{:.80}\", and no {} that names one",
                                 maps.size(), maps[0], maps[1], kManifestName));
    }
    return maps.front();
}

const std::string* Pack::find(const std::string& name) const {
    if (name.size() > 2 * kLongestEntryName) return nullptr;
    if (const auto exact = entries_.find(composed(name)); exact != entries_.end()) return &exact->second;
    const auto other = other_names_.find(caseless(name));
    return other != other_names_.end() ? &entries_.at(other->second) : nullptr;
}

std::string Pack::projects_in(const std::string& folder) const {
    std::string lines;
    for (const auto& [name, bytes] : entries_) {
        if (name.ends_with(".tiled-project") && folder_part(name) == folder) lines += last_part(name) + "\n";
    }
    return lines;
}

bool is_pack(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") || bytes.starts_with("PK\7\b");
}

std::string write_pack(const Bundle& bundle) {
    Bundle packed = with_safe_names(bundle);
    restore_xml(packed);
    Json manifest{{"version", kPackVersion}, {"map", packed.map}};
    const auto is_ascii = [](char letter) { return static_cast<unsigned char>(letter) < 0x80; };
    for (const auto& [name, bytes] : packed.files) {
        if (!std::ranges::all_of(name, is_ascii)) manifest["checksums"][name] = entry_checksum(bytes);
    }
    packed.files[kManifestName] = manifest.dump(2) + "\n";
    return write_zip(packed.files);
}

}  // namespace piggyback::content
