#pragma once

#include <fmt/ranges.h>

#include "piggyback/content/detail/proofs.hpp"

namespace piggyback::tests {

/// How a level plays and looks, without the names of its files or the numbers of its tiles.
inline std::string summary_of(const content::Level& level) {
    const content::Map& map = level.map;
    const auto tile_text = [&map](content::Cell cell) -> std::string {
        const content::Tile* tile = map.tile(cell);
        if (tile == nullptr) return "none";
        return fmt::format("{} {} {},{} {} {} {} {}", cell.bits >> 28,
                           std::hash<std::string>()(map.pictures[tile->picture].bytes), tile->source.x, tile->source.y,
                           tile->kind, tile->properties, tile->frames.size(), tile->collision_shapes.size());
    };
    std::string text = fmt::format("{} {}\n", content::content_key(level), map.properties);
    for (const content::Layer& layer : map.layers) {
        text += fmt::format("{} {} {} {} {},{} {} {}\n", layer.name, layer.properties, layer.visible, layer.tint,
                            layer.offset.x, layer.offset.y, layer.parallax.x,
                            layer.picture ? map.pictures[*layer.picture].bytes.size() : 0);
        for (const content::Chunk& chunk : layer.chunks) {
            std::map<std::uint32_t, std::vector<std::size_t>> places;
            for (std::size_t index = 0; index < chunk.cells.size(); ++index) {
                if (chunk.cells[index].bits != 0) places[chunk.cells[index].bits].push_back(index);
            }
            for (const auto& [bits, indexes] : places) text += fmt::format("{} at {}\n", tile_text({bits}), indexes);
        }
        for (const content::Object& object : layer.objects) {
            text +=
                fmt::format("{} {} {} {} {},{} {} {} {} {}\n", object.id, object.name, object.kind,
                            static_cast<int>(object.shape), object.position.x, object.position.y, object.points.size(),
                            object.properties, tile_text(object.cell), object.text ? object.text->words : "");
        }
    }
    return text;
}

}  // namespace piggyback::tests
