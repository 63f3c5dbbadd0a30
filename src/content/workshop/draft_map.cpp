// Reading a draft from its map. draft_writer.cpp writes one.
#include "piggyback/content/detail/draft_map.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/content/detail/plain_tmx.hpp"
#include "piggyback/content/detail/stock_tiles.hpp"
#include "piggyback/sim/detail/mode.hpp"
#include "property_values.hpp"
#include "props.hpp"
#include "solids.hpp"
#include "workshop/tmx_elements.hpp"

namespace piggyback::content {
namespace {

int next_object_id(pugi::xml_node map) {
    int next = std::clamp(map.attribute("nextobjectid").as_int(), 1, kFurthest);
    for (const pugi::xml_node object : tmx::objects(map))
        next = std::max(next, std::min(object.attribute("id").as_int(), kFurthest) + 1);
    return next;
}

/// Old maps have objects without ids, and merged ones may have an id twice. Returns whether any was changed.
bool number_objects(pugi::xml_node map) {
    const int first = next_object_id(map);
    int next = first;
    std::set<int> seen{0};
    for (const pugi::xml_node object : tmx::objects(map)) {
        if (!seen.insert(object.attribute("id").as_int()).second)
            tmx::set_attribute(object, "id", std::to_string(next++));
    }
    if (next != first) tmx::set_attribute(map, "nextobjectid", std::to_string(next));
    return next != first;
}

/// Makes another game's map one of ours, in which the same is solid.
void adopt(pugi::xml_node root, const Level& level) {
    // Only in the first format can `mode` mean something of the maker's own.
    const bool has_mode = merged({}, level.map.properties).contains("mode");
    tmx::set_property(root, "piggyback", std::to_string(has_mode ? 1 : sim::kRulesVersion), "int");
    if (!find_solids(level.map, level.scale, level.rules.view, false).boxes.empty()) return;
    const std::vector<pugi::xml_node> elements = tmx::layers(root);
    for (std::size_t index = 0; index < std::min(elements.size(), level.map.layers.size()); ++index) {
        if (sounds_solid(level.map, level.map.layers[index]))
            tmx::set_property(elements[index], "solid", "true", "bool");
    }
}

/// Props may lie twice as far out as the map reaches, and be as large again.
edit::Resize largest_size(const Level& level) {
    const Map& map = level.map;
    const int tiles = std::min(kFurthest / 5 / map.cell_height,
                               static_cast<int>(kFurthestInWorld / (level.scale * map.cell_height)) - 1);
    return {std::max(map.area.w, std::min(tiles, edit::kWidest)),
            std::max(map.area.h, std::min(tiles, edit::kTallest))};
}

/// Whether the tiles from there on are solid, and then not, as those of the game's tilesets are.
bool is_stock_ground(const Map& map, std::uint32_t first_gid) {
    for (int id = 0; id < stock_tiles::kCount; ++id) {
        const Tile* tile = map.tile({first_gid + id});
        if (tile == nullptr || tile->source.w != stock_tiles::kPixels ||
            says_solid(tile->properties) != (id < stock_tiles::kStanding))
            return false;
    }
    return true;
}

bool is_on_grid(const Layer& layer) {
    return layer.kind == Layer::Kind::tiles && layer.offset == Point{} && layer.parallax == Point{1, 1} &&
           layer.visible;
}

/// Beyond the map's edge the ground goes on.
int open_sides(const LevelDraft& draft, int x, int y) {
    const auto is_open = [&](int column, int row) {
        return draft.contains(column, row) && draft.tile(column, row) == 0;
    };
    return (is_open(x, y + 1) ? stock_tiles::kOpenUp : 0) | (is_open(x + 1, y) ? stock_tiles::kOpenRight : 0) |
           (is_open(x, y - 1) ? stock_tiles::kOpenDown : 0) | (is_open(x - 1, y) ? stock_tiles::kOpenLeft : 0);
}

}  // namespace

DraftMap::DraftMap(Bundle files) : files_(std::move(files)) {
    level_ = load_level(files_);
    if (!is_plain_tmx(files_)) throw BadMap(files_.map + ": the workshop takes only finite TMX maps");
    pugi::xml_document document;
    const pugi::xml_node root = tmx::parse(document, files_.files.at(files_.map));
    if (level_.is_foreign) adopt(root, level_);
    if (number_objects(root) || level_.is_foreign) {
        Bundle tidied = files_;
        tidied.files[tidied.map] = tmx::print(document);
        level_ = load_level(tidied);
    }

    const Map& map = level_.map;
    if (map.area.w > edit::kWidest || map.area.h > edit::kTallest) {
        throw BadMap(fmt::format("{}: it is {} x {} tiles, and the workshop takes up to {} x {}", files_.map,
                                 map.area.w, map.area.h, edit::kWidest, edit::kTallest));
    }
    if (map.cell_width != map.cell_height) throw BadMap(files_.map + ": the workshop takes only square tiles");
    draft_.width = map.area.w;
    draft_.height = map.area.h;
    draft_.most_size = largest_size(level_);
    draft_.first_free_id = next_object_id(root);
    draft_.takes_ground = map.cell_height == stock_tiles::kPixels;
    for (const auto& [name, value] : merged({}, map.properties)) {
        // Only an arena's `mode` means anything. In the first format it was the maker's own.
        if (name != "mode" || sim::mode_of(level_.rules).versus != nullptr)
            draft_.apply(edit::Set{edit::kLevelItself, name, value});
    }
    find_ground(level_.bundle.files.at(files_.map));
    read_tiles();
    read_objects();
}

/// It is the layer that is named so, or else the one with the most of it.
void DraftMap::find_ground(const std::string& text) {
    pugi::xml_document document;
    for (const pugi::xml_node tileset : tmx::parse(document, text).children("tileset")) {
        const std::uint32_t first = tileset.attribute("firstgid").as_uint();
        if (first_ground_gid_ == 0 && draft_.takes_ground && is_stock_ground(level_.map, first))
            first_ground_gid_ = first;
    }
    std::ptrdiff_t most = 0;
    for (std::size_t index = 0; index < level_.map.layers.size(); ++index) {
        const Layer& layer = level_.map.layers[index];
        if (!is_on_grid(layer) || layer.chunks[0].area != level_.map.area) continue;
        const auto is_ground = [&](Cell cell) { return stock_id(cell) && !is_decoration(layer, cell); };
        const std::vector<Cell>& cells = layer.chunks[0].cells;
        const std::ptrdiff_t amount =
            folded(layer.name) == "ground" ? std::ssize(cells) + 1 : std::ranges::count_if(cells, is_ground);
        if (amount <= most) continue;
        most = amount;
        ground_layer_ = index;
    }
}

void DraftMap::read_tiles() {
    constexpr edit::Resize kSmallest{16, 10};
    edit::Resize& least =
        draft_.least_size = {std::min(kSmallest.width, draft_.width), std::min(kSmallest.height, draft_.height)};
    draft_.tiles.resize(static_cast<std::size_t>(draft_.width) * draft_.height);
    for (std::size_t index = 0; index < level_.map.layers.size(); ++index) {
        const Layer& layer = level_.map.layers[index];
        for (const auto& [area, cells] : layer.chunks) {
            for (int at = 0; at < std::ssize(cells); ++at) {
                const int x = at % area.w;
                const int y = draft_.height - 1 - at / area.w;
                const bool is_plain = stock_id(cells[at]) && cells[at].bits == cells[at].gid();
                if (index == ground_layer_) {
                    const bool is_ground = is_plain && !is_decoration(layer, cells[at]);
                    // A damaged cell must not pass for ground.
                    const std::uint32_t bits = cells[at].bits != edit::kGround ? cells[at].bits : edit::kGround - 1;
                    draft_.tiles[y * draft_.width + x] = is_ground ? edit::kGround : bits;
                } else if (cells[at].gid() != 0 && !is_decoration(layer, cells[at])) {
                    least = {std::max(least.width, x + 1), std::max(least.height, y + 1)};
                }
            }
        }
    }
}

void DraftMap::read_objects() {
    const Map& map = level_.map;
    const auto in_units = [&](double pixels) {
        // A half rounds the same way wherever the object has been moved to, and however that was written.
        constexpr double kJustOverHalf = 0.51;
        return static_cast<int>(std::floor(pixels * edit::kUnitsInTile / map.cell_height + kJustOverHalf));
    };
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (!is_game_class(object.kind)) continue;
            const std::vector<Point> outline = outline_of(map, layer, object);
            const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
            const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
            const edit::Place place{in_units(left.x), draft_.height * edit::kUnitsInTile - in_units(bottom.y),
                                    in_units(right.x - left.x), in_units(bottom.y - top.y)};
            const Tile* tile = map.tile(object.cell);
            const std::string& name = object.name;
            draft_.apply(edit::Add{object.id,
                                   {folded(object.kind), place,
                                    merged(tile != nullptr ? tile->properties : Properties{}, object.properties),
                                    name == fit_for_xml(name) && name.size() <= edit::kLongestValue ? name : ""}});
        }
    }
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (draft_.find(object.id) == nullptr) draft_.other_ids.push_back(object.id);
        }
    }
    std::ranges::sort(draft_.other_ids);
}

std::optional<int> DraftMap::stock_id(Cell cell) const {
    const bool is_stock = first_ground_gid_ != 0 && cell.gid() >= first_ground_gid_ &&
                          cell.gid() < first_ground_gid_ + stock_tiles::kCount;
    return is_stock ? std::optional<int>(cell.gid() - first_ground_gid_) : std::nullopt;
}

bool DraftMap::is_decoration(const Layer& layer, Cell cell) const {
    return is_on_grid(layer) && stock_id(cell) >= stock_tiles::kStanding;
}

double DraftMap::pixels_per_unit() const {
    return level_.scale * level_.map.cell_height / edit::kUnitsInTile;
}

sim::Box DraftMap::box_of(const LevelDraft& draft, const edit::Place& place) const {
    const double below_top = draft.height * edit::kUnitsInTile - place.y;
    return box_around({{1.0 * place.x, below_top}, {1.0 * place.x + place.w, below_top - place.h}}, pixels_per_unit());
}

int DraftMap::ground_tile(const LevelDraft& draft, int x, int y) const {
    const int sides = open_sides(draft, x, y);
    if (draft_.tile(x, y) == edit::kGround && open_sides(draft_, x, y) == sides) {
        const std::vector<Cell>& cells = level_.map.layers[ground_layer_.value()].chunks[0].cells;
        return stock_id(cells[(draft_.height - 1 - y) * draft_.width + x]).value();
    }
    // Pebbles and flowers go by the place alone, so that they are the same for everyone and stay put.
    std::uint32_t dice = static_cast<std::uint32_t>(x) * 0x9e3779b1U + static_cast<std::uint32_t>(y) * 0x85ebca6bU;
    dice = (dice ^ dice >> 15) * 0xc2b2ae35U >> 16;
    if (sides == 0 && dice % 32 < 4) return stock_tiles::kInsides + static_cast<int>(dice % 4);
    if (sides == stock_tiles::kOpenUp && dice % 12 < 4) return stock_tiles::kTops + static_cast<int>(dice % 4);
    return sides;
}

Level DraftMap::lay_out(const LevelDraft& draft, int players) const {
    std::vector<Marker> markers;
    markers.reserve(draft.objects.size());
    for (const auto& [id, object] : draft.objects) {
        markers.push_back({id, folded(object.name), object.kind, box_of(draft, object.place), object.properties,
                           prop_type_named(object.kind)});
    }
    Level level;
    level.rules.rules_version = sim::kRulesVersion;
    level.rules.view = box_of(draft, {0, 0, draft.width * edit::kUnitsInTile, draft.height * edit::kUnitsInTile});
    read_props(markers, level, {{players, &level.rules.layouts[0]}});
    std::ranges::fill(level.rules.layouts, std::vector(level.rules.layouts[0]));
    return level;
}

}  // namespace piggyback::content
