// Levels made in memory: 60 tiles wide, with a floor along row 10 and a spawn from column 2 to 12.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "piggyback/server/server.hpp"

namespace piggyback::tests {

using TiledProperties = std::map<std::string, std::string>;

inline std::string tiled_properties(const TiledProperties& properties) {
    std::string xml = "<properties>";
    for (const auto& [name, value] : properties) {
        xml.append("<property name='").append(name).append("'><![CDATA[").append(value).append("]]></property>");
    }
    return xml + "</properties>";
}

/// In tiles, from the top left. Props are numbered in the order in which they are written.
inline std::string tiled_prop(const std::string& kind, const content::Area& area,
                              const TiledProperties& properties = {}) {
    const auto pixels = [](int tiles) { return std::to_string(tiles * sim::kBodyPixels); };
    return "<object type='" + kind + "' x='" + pixels(area.x) + "' y='" + pixels(area.y) + "' width='" +
           pixels(area.w) + "' height='" + pixels(area.h) + "'>" + tiled_properties(properties) + "</object>";
}

inline std::string small_map(const std::string& title, std::string props, const std::string& layers = "",
                             TiledProperties properties = {}) {
    properties.insert({{"piggyback", "1"}, {"title", title}, {"plan", "all: enter"}});
    props += tiled_prop("spawn", {2, 9, 10, 1});
    int id = 0;
    for (auto at = props.find("<object "); at != std::string::npos; at = props.find("<object ", at + 1)) {
        props.insert(at + 7, " id='" + std::to_string(++id) + "'");
    }
    return "<map orientation='orthogonal' width='60' height='12' tilewidth='50' tileheight='50'>" +
           tiled_properties(properties) + layers + "<objectgroup name='solid'>" + tiled_prop("", {0, 10, 60, 2}) +
           "</objectgroup><objectgroup>" + props + "</objectgroup></map>";
}

inline std::string far_door() {
    return tiled_prop("door", {55, 8, 2, 2});
}

/// Up alone takes anyone in who has not left the spawn.
inline std::string door_at_spawn() {
    return tiled_prop("door", {1, 8, 12, 2});
}

/// Only the header is ever read here.
inline std::string small_picture(std::size_t bytes) {
    return std::string("GIF89a\1\0\1\0", 10) + std::string(bytes, '\0');
}

inline std::string picture_layer(const std::string& path) {
    return "<imagelayer><image source='" + path + "'/></imagelayer>";
}

inline content::SharedLevel level_of(const std::string& map, std::map<std::string, std::string> files = {}) {
    files["small.tmx"] = map;
    return std::make_shared<content::Level>(content::load_level(content::Bundle{"small.tmx", std::move(files)}));
}

inline content::SharedLevel small_level(const std::string& props = far_door(), const std::string& title = "Small") {
    return level_of(small_map(title, props));
}

/// In format 2, whose checkpoints cut it into legs.
inline content::SharedLevel level_in_legs(const std::string& props, const std::string& plan = "") {
    return level_of(small_map("Legs", props, "", {{"piggyback", "2"}, {"plan", plan}}));
}

/// It has what any versus game needs.
inline content::SharedLevel small_arena(const std::string& game) {
    std::string props = tiled_prop("arena", {0, 0, 20, 12});
    int column = 2;
    for (const char* kind : {"spot", "raft", "stool", "board", "ball", "slab"})
        props += tiled_prop(kind, {column += 2, 7, 2, 1});
    return level_of(small_map(game, props, "", {{"piggyback", "2"}, {"mode", game}}));
}

/// Its levels are "1-1" and "1-2", and their titles are their ids.
inline server::LevelSource small_campaign() {
    return {{"1-1", "1-2"}, [](const std::string& id) { return small_level(door_at_spawn(), id); }};
}

}  // namespace piggyback::tests
