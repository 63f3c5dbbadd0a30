#include "library.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "project.hpp"
#include "schema.hpp"

namespace piggyback::content {

std::string read_from_disk(const std::string& path, std::size_t limit) {
    const std::filesystem::path file = path;
    if (path.ends_with('/')) return list_projects(file).substr(0, limit);
    std::error_code error;
    // This fails for a device or a pipe too, which might never end.
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) throw BadMap("it cannot be read: " + error.message());
    std::string bytes(std::min<std::uintmax_t>(size, limit), '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) throw BadMap("it cannot be read");
    return bytes;
}

void Budget::spend(const Node& spender, std::int64_t amount) {
    spent_ += amount;
    if (spent_ > most_) spender.fail(fmt::format("the map has more than {} {}", most_, what_));
}

Library::Library(const ReadFile& read_file, Map& map) : read_file_(read_file), map_(map) {}

Library::~Library() = default;

std::string Library::read(const std::string& path) {
    if (const auto added = added_.find(path); added != added_.end()) return added->second;
    if (path.ends_with('/')) throw BadMap("it is a folder");
    std::string bytes = read_file_(path, kMostBytes - bytes_read_ + 1);
    bytes_read_ += bytes.size();
    if (bytes_read_ > kMostBytes)
        throw BadMap(fmt::format("with it the map's files are over {} MiB", kMostBytes >> 20));
    return bytes;
}

Node Library::document(const std::string& path, std::string_view element) {
    std::unique_ptr<Json>& json = documents_[path];
    if (json) return {*json, path};
    try {
        json = std::make_unique<Json>(parse_document(read(path)));
    } catch (const BadMap& error) {
        throw BadMap(fmt::format("{}: {}", path, error.what()));
    }
    for (const std::string& problem : unknown_parts({*json, path}, element)) report(problem);
    return {*json, path};
}

void Library::report(const std::string& problem) {
    if (map_.problems.size() < kMostProblems && std::ranges::count(map_.problems, problem) == 0)
        map_.problems.push_back(problem);
}

void Library::leniently(const std::function<void()>& reading) {
    try {
        reading();
    } catch (const BadMap& error) {
        report(error.what());
    }
}

Json& Library::rewrite(const Node& node) {
    rewritten_.insert(node.file());
    return const_cast<Json&>(node.json());  // it is part of one of `documents_`
}

std::map<std::string, std::string> Library::changed_files() const {
    std::map<std::string, std::string> files = added_;
    for (const std::string& path : rewritten_) {
        const Json& json = *documents_.at(path);
        if (is_too_deep_to_write(json)) throw BadMap(path + ": it is nested too deeply");
        files[path] = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    return files;
}

std::size_t Library::picture(const Node& owner) {
    Picture picture{.path = owner.path("image")};
    if (const std::optional<Tint> clear = owner.colour("transparentcolor")) {
        const auto byte = [&](int channel) {
            return static_cast<std::uint32_t>(std::lround(clear->at(channel) * 255));
        };
        picture.clear_colour = byte(0) << 16 | byte(1) << 8 | byte(2);
    }
    const auto [entry, is_new] = pictures_.try_emplace({picture.path, picture.clear_colour}, map_.pictures.size());
    if (!is_new) return entry->second;

    try {
        std::string bytes = read(picture.path);
        // Only the header is read, so that a picture too large to decode is refused undecoded.
        const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
        if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &picture.width, &picture.height, nullptr) ==
            0) {
            throw BadMap("it is not a PNG, JPEG, GIF or BMP picture");
        }
        picture.bytes = std::move(bytes);
    } catch (const BadMap& error) {
        const std::string cause = fmt::format("{}: {}", picture.path, error.what());
        if (bytes_read_ > kMostBytes) owner.fail(cause);
        map_.problems.push_back(owner.describe(cause));
        picture.width = picture.height = 0;
    }
    picture.height = std::abs(picture.height);  // a BMP may be stored top down
    if (std::max(picture.width, picture.height) > kWidestPicture) {
        owner.fail(fmt::format("{} is over {} pixels wide or high", picture.path, kWidestPicture));
    }
    pixels_.spend(owner, std::int64_t{picture.width} * picture.height);
    map_.pictures.push_back(std::move(picture));
    return entry->second;
}

}  // namespace piggyback::content
