#include "cells.hpp"

#include <fmt/core.h>
#include <zstd.h>
#include <nlohmann/json.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <charconv>

#include "base64.hpp"

namespace piggyback::content {
namespace {

constexpr std::size_t kCellBytes = 4;

/// Never makes more than `size` bytes, whatever the data claims.
std::string decompress(const Node& layer, const std::string& packed, std::size_t size) {
    const std::string method = layer.text("compression");
    if (method.empty()) return packed;
    std::string bytes(size, '\0');
    bool whole = false;
    if (method == "zstd") {
        whole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
    } else if (method == "zlib" || method == "gzip") {
        constexpr int kEitherHeader = 32;
        z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                        .avail_in = static_cast<uInt>(packed.size()),
                        .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_out = static_cast<uInt>(size)};
        whole = inflateInit2(&stream, MAX_WBITS + kEitherHeader) == Z_OK &&
                inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
        inflateEnd(&stream);
    } else {
        layer.fail(fmt::format("the compression \"{}\" is unknown", method));
    }
    if (!whole) layer.fail(fmt::format("its {} data is damaged, or is not {} cells", method, size / kCellBytes));
    return bytes;
}

std::vector<Cell> from_bytes(const std::string& bytes) {
    std::vector<Cell> cells(bytes.size() / kCellBytes);
    for (std::size_t i = 0; i < cells.size() * kCellBytes; ++i) {
        cells[i / kCellBytes].bits |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (i % kCellBytes * 8);
    }
    return cells;
}

std::vector<Cell> from_csv(const Node& layer, const std::string& text) {
    constexpr const char* kSeparators = ", \t\r\n";
    std::vector<Cell> cells;
    for (std::size_t at = text.find_first_not_of(kSeparators); at != std::string::npos;) {
        const auto [stop, error] = std::from_chars(&text[at], text.data() + text.size(), cells.emplace_back().bits);
        if (error != std::errc()) layer.fail(fmt::format("cell {} is not a tile's number", cells.size()));
        at = text.find_first_not_of(kSeparators, stop - text.data());
    }
    return cells;
}

std::vector<Cell> from_list(const Node& layer, const Json& list) {
    std::vector<Cell> cells;
    cells.reserve(list.size());
    for (const Json& entry : list) {
        if (!entry.is_number_unsigned() || entry > 0xffffffffU)
            layer.fail(fmt::format("cell {} is not a tile's number", cells.size() + 1));
        cells.push_back({entry.get<std::uint32_t>()});
    }
    return cells;
}

}  // namespace

std::vector<Cell> decode_cells(const Node& layer, const Node& holder, std::size_t count) {
    const Json* data = holder.find("data");
    const std::string encoding = layer.text("encoding");
    std::vector<Cell> cells;
    if (data != nullptr && data->is_array()) {
        cells = from_list(layer, *data);
    } else if (encoding == "base64") {
        cells = from_bytes(decompress(layer, from_base64(holder.text("data")), count * kCellBytes));
    } else if (encoding == "csv" || encoding.empty()) {
        cells = from_csv(layer, holder.text("data"));
    } else {
        layer.fail(fmt::format("the encoding \"{}\" is unknown", encoding));
    }
    if (cells.size() != count) layer.fail(fmt::format("it has {} cells where its size needs {}", cells.size(), count));
    return cells;
}

}  // namespace piggyback::content
