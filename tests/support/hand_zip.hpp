// ZIP files as other tools write them, or as none should. Nothing is compressed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace piggyback::tests {

struct ZipEntry {
    static constexpr int kEncrypted = 1;
    /// The sizes follow the data, as when macOS zips.
    static constexpr int kHasDescriptor = 8;

    std::string name;
    std::string bytes;
    int flags = 0;
    /// With 8, Deflate, the bytes become one stored block.
    int method = 0;
    std::optional<std::uint32_t> claimed_size;
};

inline std::string little_endian(std::size_t number, int bytes) {
    std::string text;
    for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(number >> (8 * byte));
    return text;
}

inline std::uint32_t zip_checksum(const std::string& bytes) {
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1) ^ ((sum & 1) != 0 ? 0xedb88320 : 0);
    }
    return ~sum;
}

inline std::string hand_zip(const std::vector<ZipEntry>& entries) {
    const auto two = [](std::size_t number) { return little_endian(number, 2); };
    const auto four = [](std::size_t number) { return little_endian(number, 4); };
    const auto append = [](std::string& text, std::initializer_list<std::string> parts) {
        for (const std::string& part : parts) text += part;
    };
    std::string file;
    std::string list;
    for (const ZipEntry& entry : entries) {
        const std::size_t size = entry.bytes.size();
        std::string data;
        if (entry.method == 8) append(data, {"\1", two(size), two(~size)});
        data += entry.bytes;
        std::string kind;
        append(kind, {two(20), two(entry.flags), two(entry.method), two(0), two(0x2821)});
        std::string sums;
        append(sums, {four(zip_checksum(entry.bytes)), four(data.size()), four(entry.claimed_size.value_or(size))});
        append(list, {"PK\1\2", two(20), kind, sums, two(entry.name.size()), std::string(12, '\0'), four(file.size()),
                      entry.name});
        const bool is_late = (entry.flags & ZipEntry::kHasDescriptor) != 0;
        append(file,
               {"PK\3\4", kind, is_late ? std::string(12, '\0') : sums, four(entry.name.size()), entry.name, data});
        if (is_late) append(file, {"PK\7\b", sums});
    }
    append(file, {list, "PK\5\6", four(0), two(entries.size()), two(entries.size()), four(list.size()),
                  four(file.size()), two(0)});
    return file;
}

}  // namespace piggyback::tests
