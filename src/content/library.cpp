#include "library.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

namespace piggyback::content {

std::string read_from_disk(const std::string& path, std::size_t limit) {
    const std::filesystem::path file = path;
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
    std::string bytes = read_file_(path, kMostBytes - bytes_read_ + 1);
    bytes_read_ += bytes.size();
    if (bytes_read_ > kMostBytes)
        throw BadMap(fmt::format("with it the map's files are over {} MiB", kMostBytes >> 20));
    return bytes;
}

Node Library::document(const std::string& path) {
    std::unique_ptr<Json>& json = documents_[path];
    try {
        if (!json) json = std::make_unique<Json>(parse_document(read(path)));
    } catch (const BadMap& error) {
        throw BadMap(fmt::format("{}: {}", path, error.what()));
    }
    return {*json, path};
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
