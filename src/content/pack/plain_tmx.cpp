#include "piggyback/content/detail/plain_tmx.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "document.hpp"
#include "limits.hpp"
#include "map_reader.hpp"
#include "pack/entry_names.hpp"
#include "pack/tiled_xml.hpp"

namespace piggyback::content {
namespace {

bool says_infinite(const pugi::xml_document& document) {
    return document.document_element().attribute("infinite").as_bool();
}

void set_number(pugi::xml_node element, const char* name, double value) {
    if (element.attribute(name).empty()) element.append_attribute(name);
    element.attribute(name).set_value(fmt::format("{}", value).c_str());
}

/// Makes an infinite map a finite one that covers its chunks.
class ChunkJoiner {
public:
    explicit ChunkJoiner(const Map& map)
        : map_(map),
          area_{map.area.x, map.area.y, std::max(map.area.w, 1), std::max(map.area.h, 1)},
          corner_{1.0 * map.area.x * map.cell_width, 1.0 * map.area.y * map.cell_height} {}

    void join(pugi::xml_node root) {
        set_number(root, "infinite", 0);
        set_size(root);
        const auto scrolls = [](const Layer& layer) { return layer.parallax != Point{1, 1}; };
        if (std::ranges::any_of(map_.layers, scrolls)) shift(root, "parallaxoriginx", "parallaxoriginy");
        join_layers(root);
    }

private:
    void set_size(pugi::xml_node element) const {
        set_number(element, "width", area_.w);
        set_number(element, "height", area_.h);
    }

    void shift(pugi::xml_node element, const char* x, const char* y) const {
        if (corner_.x != 0) set_number(element, x, element.attribute(x).as_double() - corner_.x);
        if (corner_.y != 0) set_number(element, y, element.attribute(y).as_double() - corner_.y);
    }

    /// An image layer stays, as the level's edges follow the layers' offsets.
    void join_layers(pugi::xml_node parent) {
        for (const pugi::xml_node element : parent.children()) {
            const std::string_view name = element.name();
            if (name == "group") join_layers(element);
            if (name == "layer" && next_layer_ < map_.layers.size()) join_cells(element, map_.layers[next_layer_]);
            if (name == "objectgroup") {
                for (const pugi::xml_node object : element.children("object")) shift(object, "x", "y");
            }
            if (name == "layer" || name == "objectgroup" || name == "imagelayer") ++next_layer_;
        }
    }

    void join_cells(pugi::xml_node element, const Layer& layer) {
        std::vector<Cell> cells(static_cast<std::size_t>(area_.w) * area_.h);
        for (const Chunk& chunk : layer.chunks) {
            for (int index = 0; index < std::ssize(chunk.cells); ++index) {
                const int x = chunk.area.x - area_.x + index % chunk.area.w;
                const int y = chunk.area.y - area_.y + index / chunk.area.w;
                if (chunk.cells[index].bits != 0) cells[y * area_.w + x] = chunk.cells[index];
            }
        }
        const std::string csv = cells_as_csv(cells, area_.w);
        written_ += csv.size();
        if (written_ > kMostBytes) throw BadMap(fmt::format("as a finite map it is over {} MiB", kMostBytes >> 20));
        set_size(element);
        pugi::xml_node data = element.child("data").empty() ? element.append_child("data") : element.child("data");
        data.remove_children();
        data.remove_attributes();
        data.append_attribute("encoding") = "csv";
        data.text().set(csv.c_str());
    }

    const Map& map_;
    Area area_;
    /// In pixels.
    Point corner_;
    std::size_t next_layer_ = 0;
    std::size_t written_ = 0;
};

void name_map_as_tmx(Bundle& bundle) {
    if (caseless(bundle.map).ends_with(".tmx")) return;
    auto file = bundle.files.extract(bundle.map);
    const std::string last = last_part(bundle.map);
    bundle.map = folder_part(bundle.map) + last.substr(0, last.rfind('.')) + ".tmx";
    while (bundle.files.contains(bundle.map)) bundle.map += ".tmx";
    bundle.files[bundle.map] = std::move(file.mapped());
}

}  // namespace

bool is_plain_tmx(const Bundle& bundle) {
    const auto map = bundle.files.find(bundle.map);
    if (map == bundle.files.end() || !is_xml_document(map->second)) return false;
    pugi::xml_document document;
    return document.load_buffer(map->second.data(), map->second.size()) && !document.child("map").empty() &&
           !says_infinite(document);
}

Bundle as_plain_tmx(const Level& level) {
    Bundle bundle = level.bundle;
    if (!bundle.files.contains(bundle.map)) throw BadMap("it has no Tiled map");
    name_map_as_tmx(bundle);
    restore_xml(bundle);
    std::string& text = bundle.files.at(bundle.map);
    if (const pugi::xml_document document = load_whole_xml(text); says_infinite(document)) {
        ChunkJoiner(level.map).join(document.document_element());
        text = save_whole_xml(document);
    }
    // Reading it leaves out the marks, and finds what has grown past a limit.
    return load_bundled_level(bundle.map, reader_of_bundle(bundle)).bundle;
}

}  // namespace piggyback::content
