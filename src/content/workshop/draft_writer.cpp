// Writing a draft as changes to its map's XML.
#include <fmt/core.h>

#include <cmath>
#include <filesystem>

#include "formula.hpp"
#include "limits.hpp"
#include "pack/entry_names.hpp"
#include "pack/tiled_xml.hpp"
#include "piggyback/content/detail/draft_map.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/stock_tiles.hpp"
#include "piggyback/sim/world.hpp"
#include "proof_text.hpp"
#include "solids.hpp"
#include "workshop/tmx_elements.hpp"

namespace piggyback::content {
namespace {

std::string number_text(double number) {
    return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0);
}

void shift_attribute(pugi::xml_node element, const char* name, double by) {
    if (by != 0) tmx::set_attribute(element, name, number_text(element.attribute(name).as_double() + by));
}

bool needs_newest_format(const LevelDraft& draft, const LevelDraft& base) {
    const auto is_new = [&](const auto& entry) {
        const sim::PropType* type = prop_type_named(entry.second.kind);
        const auto was_set = [&](const sim::Property* property) {
            const std::string name(property->name);
            return property->since > 1 && draft.value(entry.first, name) != base.value(entry.first, name);
        };
        return type != nullptr && (type->since > 1 || std::ranges::any_of(sim::properties_of(*type), was_set));
    };
    return draft.settings.contains("mode") || std::ranges::any_of(draft.objects, is_new);
}

/// Such as "title_ko".
bool is_translated_title(const std::string& name) {
    return name.starts_with("title_") && name.size() == std::string_view("title_ko").size();
}

}  // namespace

class DraftMap::Writer {
public:
    Writer(const DraftMap& source, const LevelDraft& draft, const std::string& stock)
        : source_(source),
          base_(source.draft_),
          map_(source.level_.map),
          draft_(draft),
          stock_(stock),
          root_(tmx::parse(document_, source.level_.bundle.files.at(source.files_.map))),
          first_ground_gid_(source.first_ground_gid_) {}

    Level level(bool with_ground) {
        write_settings();
        write_layers(with_ground);
        write_objects();
        Bundle files = source_.files_;
        files.files[files.map] = tmx::print(document_);
        return complete_level(files, stock_);
    }

private:
    /// Empty if the game has no such tileset. The name may have come from anyone.
    std::string stock_tileset(const std::string& name) const {
        const bool is_plain = !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == name.npos;
        std::error_code missing;
        return is_plain && std::filesystem::exists(stock_ + "/tilesets/" + name + ".tsx", missing) ? name : "";
    }

    std::string look_tileset() const {
        const std::string look = folded(draft_.value(edit::kLevelItself, "look"));
        return look != "props" ? stock_tileset(look) : "";
    }

    pugi::xml_node tileset_at(std::uint32_t first_gid) const {
        return root_.find_child_by_attribute("tileset", "firstgid", std::to_string(first_gid).c_str());
    }

    /// Returns its first gid.
    std::uint32_t add_tileset(const std::string& name) {
        // The tileset before it may be that of the props, which grows with the game.
        constexpr std::uint32_t kRoomToGrow = 256;
        std::uint32_t first = map_.tiles.empty() ? 1 : map_.tiles.rbegin()->first + kRoomToGrow;
        pugi::xml_node last = root_.child("properties");
        for (const pugi::xml_node tileset : root_.children("tileset")) {
            last = tileset;
            first = std::max(first, tileset.attribute("firstgid").as_uint() + kRoomToGrow);
        }
        const pugi::xml_node added =
            last.empty() ? root_.prepend_child("tileset") : root_.insert_child_after("tileset", last);
        tmx::set_attribute(added, "firstgid", std::to_string(first));
        tmx::set_attribute(added, "source", "tilesets/" + name + ".tsx");
        return first;
    }

    pugi::xml_node add_layer(const char* element, const char* name) {
        int id = std::clamp(root_.attribute("nextlayerid").as_int(), 1, kFurthest);
        for (const pugi::xml_node layer : tmx::layers(root_))
            id = std::max(id, std::min(layer.attribute("id").as_int(), kFurthest) + 1);
        tmx::set_attribute(root_, "nextlayerid", std::to_string(id + 1));
        const pugi::xml_node layer = root_.append_child(element);
        tmx::set_attribute(layer, "id", std::to_string(id));
        tmx::set_attribute(layer, "name", name);
        return layer;
    }

    void write_settings() {
        const auto differs = [&](const char* name) {
            return draft_.value(edit::kLevelItself, name) != base_.value(edit::kLevelItself, name);
        };
        const bool is_upgraded = source_.level_.rules.rules_version == 1 && needs_newest_format(draft_, base_);
        const bool plays_the_same = draft_.plays_like(base_);
        for (const pugi::xml_node property : tmx::properties(root_)) {
            const std::string name = tmx::property_name(property);
            const bool is_proof = name.starts_with("proof_") && is_proof_text(property.attribute("value").value());
            // The maker's own would now be taken for the name of a game.
            if (is_upgraded && name == "mode") tmx::set_attribute(property, "name", "own_mode");
            // The title in other languages would hide the new one.
            if ((is_proof && !plays_the_same) || (is_translated_title(name) && differs("title")))
                tmx::remove_property(property);
        }
        if (is_upgraded) tmx::set_property(root_, "piggyback", std::to_string(sim::kRulesVersion), "int");
        write_properties(root_, base_.settings, draft_.settings, nullptr);
        if (differs("look")) change_tileset();
    }

    void change_tileset() const {
        const pugi::xml_node tileset = tileset_at(first_ground_gid_);
        if (stock_tileset(tmx::tileset_name(tileset)).empty() || look_tileset().empty()) return;
        // Only in a folder of that name is a file that is missing taken from the game.
        const std::string old = tileset.attribute("source").value();
        const std::string folder = stock_name(old).empty() ? "tilesets/" : old.substr(0, old.find_last_of("/\\") + 1);
        tmx::set_attribute(tileset, "source", folder + look_tileset() + ".tsx");
    }

    static void write_properties(pugi::xml_node owner, const Properties& before, const Properties& now,
                                 const Tile* tile) {
        for (const auto& [name, value] : before) {
            if (now.contains(name)) continue;
            tmx::remove_property(owner, name);
            // Or its template's or its tile's value would show through.
            if (!owner.attribute("template").empty() ||
                (tile != nullptr && merged({}, tile->properties).contains(name)))
                tmx::set_property(owner, name, is_wire(name) ? "0" : "", type_for(name));
        }
        for (const auto& [name, value] : now) {
            if (!before.contains(name) || before.at(name) != value)
                tmx::set_property(owner, name, value, type_for(name));
        }
    }

    static const char* type_for(const std::string& property) { return is_wire(property) ? "object" : ""; }

    /// Before Tiled had offsets, a picture's place was its x and y.
    void lower_picture(pugi::xml_node layer) const {
        const bool has_offset = !layer.attribute("offsetx").empty() || !layer.attribute("offsety").empty();
        const bool has_place = !layer.attribute("x").empty() || !layer.attribute("y").empty();
        shift_attribute(layer, has_place && !has_offset ? "y" : "offsety", added_on_top());
    }

    void write_layers(bool with_ground) {
        const bool is_resized = draft_.width != base_.width || draft_.height != base_.height;
        tmx::set_attribute(root_, "width", std::to_string(draft_.width));
        tmx::set_attribute(root_, "height", std::to_string(draft_.height));
        if (std::ranges::any_of(map_.layers, [](const Layer& layer) { return layer.parallax.y != 1; }))
            shift_attribute(root_, "parallaxoriginy", added_on_top());
        const std::vector<pugi::xml_node> elements = tmx::layers(root_);
        for (std::size_t index = 0; index < std::min(elements.size(), map_.layers.size()); ++index) {
            const Layer& layer = map_.layers[index];
            if (layer.kind == Layer::Kind::picture) lower_picture(elements[index]);
            if (layer.kind != Layer::Kind::tiles) continue;
            const std::vector<Cell> cells =
                index == source_.ground_layer_ ? ground_cells(with_ground) : other_cells(layer);
            if (is_resized || !std::ranges::equal(cells, layer.chunks[0].cells, {}, &Cell::bits, &Cell::bits))
                write_cells(elements[index], cells);
        }
        if (!source_.ground_layer_ && std::ranges::any_of(draft_.tiles, [](std::uint32_t tile) { return tile != 0; }))
            write_cells(add_layer("layer", "ground"), ground_cells(with_ground));
    }

    /// From the top, as Tiled has them.
    std::vector<Cell> each_cell(const std::function<std::uint32_t(int x, int y)>& cell) const {
        std::vector<Cell> cells;
        cells.reserve(draft_.tiles.size());
        for (int y = draft_.height - 1; y >= 0; --y) {
            for (int x = 0; x < draft_.width; ++x) cells.push_back({cell(x, y)});
        }
        return cells;
    }

    std::vector<Cell> ground_cells(bool with_ground) {
        if (first_ground_gid_ == 0 && std::ranges::count(draft_.tiles, edit::kGround) > 0)
            first_ground_gid_ = add_tileset(look_tileset().empty() ? "meadow" : look_tileset());
        return each_cell([&](int x, int y) -> std::uint32_t {
            if (draft_.tile(x, y) != edit::kGround) return draft_.tile(x, y);
            return with_ground ? first_ground_gid_ + source_.ground_tile(draft_, x, y) : 0;
        });
    }

    /// The game's own decorations go when they are painted over, or when the ground that held them does.
    std::vector<Cell> other_cells(const Layer& layer) const {
        const auto& [area, cells] = layer.chunks[0];
        return each_cell([&, &area = area, &cells = cells](int x, int y) -> std::uint32_t {
            const int row = base_.height - 1 - y;
            if (x >= area.w || row < 0 || row >= area.h) return 0;
            const Cell cell = cells[row * area.w + x];
            if (!source_.is_decoration(layer, cell)) return cell.bits;
            const int rise = stock_tiles::rows_to_support(source_.stock_id(cell).value());
            const auto is_changed = [&](int at) { return draft_.tile(x, at) != base_.tile(x, at); };
            return is_changed(y) || is_changed(y + rise) || (rise == -2 && is_changed(y - 1)) ? 0 : cell.bits;
        });
    }

    void write_cells(pugi::xml_node layer, std::span<const Cell> cells) const {
        tmx::set_attribute(layer, "width", std::to_string(draft_.width));
        tmx::set_attribute(layer, "height", std::to_string(draft_.height));
        layer.remove_child("data");
        const pugi::xml_node data = layer.append_child("data");
        tmx::set_attribute(data, "encoding", "csv");
        data.text().set(cells_as_csv(cells, draft_.width).c_str());
    }

    double in_pixels(int units) const { return 1.0 * units * map_.cell_height / edit::kUnitsInTile; }
    double added_on_top() const { return 1.0 * (draft_.height - base_.height) * map_.cell_height; }

    void write_objects() {
        std::map<int, std::pair<const Layer*, const Object*>> read;
        for (const Layer& layer : map_.layers) {
            for (const Object& object : layer.objects) read[object.id] = {&layer, &object};
        }
        std::map<int, edit::Object> unwritten = draft_.objects;
        for (const pugi::xml_node element : tmx::objects(root_)) {
            const int id = element.attribute("id").as_int();
            const edit::Object* before = base_.find(id);
            const edit::Object* now = draft_.find(id);
            shift_attribute(element, "y", added_on_top());
            if (before == nullptr) continue;
            if (now == nullptr || now->kind != before->kind || now->name != before->name) {
                element.parent().remove_child(element);
                continue;
            }
            const auto [layer, object] = read.at(id);
            if (now->place.w != before->place.w || now->place.h != before->place.h) {
                stretch(element, *layer, *object, now->place);
            } else {
                shift_attribute(element, "x", in_pixels(now->place.x - before->place.x));
                shift_attribute(element, "y", in_pixels(before->place.y - now->place.y));
            }
            write_properties(element, before->properties, now->properties, map_.tile(object->cell));
            unwritten.erase(id);
        }
        if (unwritten.empty()) return;
        const pugi::xml_node layer = layer_for_props();
        for (const auto& [id, object] : unwritten) add_object(layer, id, object);
        const int next_id = std::max(base_.first_free_id, unwritten.rbegin()->first + 1);
        tmx::set_attribute(root_, "nextobjectid", std::to_string(next_id));
    }

    /// The game goes by a prop's box, so one that was turned or had another shape becomes that box.
    void stretch(pugi::xml_node element, const Layer& layer, const Object& object, const edit::Place& to) const {
        const Point size{in_pixels(to.w), in_pixels(to.h)};
        Point at{in_pixels(to.x) - layer.offset.x,
                 in_pixels(draft_.height * edit::kUnitsInTile - to.y - to.h) - layer.offset.y};
        if (const Tile* tile = map_.tile(object.cell)) {
            at.x += (tile->alignment.x - tile->offset.x / std::max(tile->source.w, 1)) * size.x;
            at.y += (tile->alignment.y - tile->offset.y / std::max(tile->source.h, 1)) * size.y;
        }
        for (const auto& [name, pixels] : {std::pair("x", at.x), {"y", at.y}, {"width", size.x}, {"height", size.y}})
            tmx::set_attribute(element, name, number_text(pixels));
        if (object.rotation != 0) tmx::set_attribute(element, "rotation", "0");
        for (const char* shape : {"point", "polygon", "polyline"}) element.remove_child(shape);
    }

    pugi::xml_node layer_for_props() {
        const std::vector<pugi::xml_node> elements = tmx::layers(root_);
        for (std::size_t index = 0; index < std::min(elements.size(), map_.layers.size()); ++index) {
            const Layer& layer = map_.layers[index];
            const bool has_props =
                std::ranges::any_of(layer.objects, [](const Object& object) { return is_game_class(object.kind); });
            if (layer.kind == Layer::Kind::objects && layer.offset == Point{} && layer.visible &&
                (has_props || folded(layer.name) == "props"))
                return elements[index];
        }
        return add_layer("objectgroup", "props");
    }

    /// The tile that is the picture of that class, or 0 if the map has none. A plain rectangle plays the same.
    std::uint32_t gid_of(const std::string& kind) const {
        const pugi::xml_node props =
            root_.find_child([](pugi::xml_node node) { return tmx::tileset_name(node) == "props"; });
        const auto is_of_prop = [&](const auto& property) { return is_editable(kind, property.first); };
        const auto is_its_picture = [&](const auto& entry) {
            const Tile& tile = entry.second;
            return tile.kind == kind && tile.alignment == Point{0, 1} && tile.offset == Point{} &&
                   std::ranges::none_of(merged({}, tile.properties), is_of_prop);
        };
        const auto first = map_.tiles.lower_bound(props.attribute("firstgid").as_uint(Cell::kGidBits));
        const auto found = std::find_if(first, map_.tiles.end(), is_its_picture);
        return found != map_.tiles.end() ? found->first : 0;
    }

    void add_object(pugi::xml_node layer, int id, const edit::Object& object) const {
        const edit::Place& place = object.place;
        // A picture with no size would be read as large as its tile.
        const std::uint32_t gid = place.w > 0 || place.h > 0 ? gid_of(object.kind) : 0;
        const int below_top = draft_.height * edit::kUnitsInTile - place.y - (gid != 0 ? 0 : place.h);
        const pugi::xml_node element = layer.append_child("object");
        tmx::set_attribute(element, "id", std::to_string(id));
        if (!object.name.empty()) tmx::set_attribute(element, "name", object.name);
        tmx::set_attribute(element, "type", object.kind);
        if (gid != 0) tmx::set_attribute(element, "gid", std::to_string(gid));
        for (const auto& [name, units] :
             {std::pair("x", place.x), {"y", below_top}, {"width", place.w}, {"height", place.h}})
            tmx::set_attribute(element, name, number_text(in_pixels(units)));
        write_properties(element, {}, object.properties, nullptr);
    }

    const DraftMap& source_;
    const LevelDraft& base_;
    const Map& map_;
    const LevelDraft& draft_;
    const std::string& stock_;
    pugi::xml_document document_;
    pugi::xml_node root_;
    std::uint32_t first_ground_gid_;
};

Level DraftMap::build(const LevelDraft& draft, const std::string& stock) const {
    return draft == draft_ ? level_ : Writer(*this, draft, stock).level(true);
}

Level DraftMap::build_scenery(const LevelDraft& draft, const std::string& stock) const {
    return Writer(*this, draft, stock).level(false);
}

}  // namespace piggyback::content
