// Writing a draft as changes to its map's XML.
#include <fmt/format.h>

#include <cmath>
#include <filesystem>

#include "formula.hpp"
#include "piggyback/content/detail/draft_map.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/stock_tiles.hpp"
#include "piggyback/sim/world.hpp"
#include "workshop/tmx_elements.hpp"

namespace piggyback::content {
namespace {

std::string number_text(double number) {
    return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0);
}

void shift_attribute(pugi::xml_node element, const char* name, double by) {
    if (by != 0) tmx::set_attribute(element, name, number_text(element.attribute(name).as_double() + by));
}

bool needs_newest_format(const LevelDraft& draft) {
    const auto is_new = [](const auto& entry) {
        const sim::PropType* type = prop_type_named(entry.second.kind);
        const auto is_set = [&](const sim::Property* property) {
            return property->since > 1 && entry.second.properties.contains(std::string(property->name));
        };
        return type != nullptr && (type->since > 1 || std::ranges::any_of(sim::properties_of(*type), is_set));
    };
    return draft.settings.contains("mode") || std::ranges::any_of(draft.objects, is_new);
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
        const std::uint32_t first = map_.tiles.empty() ? 1 : map_.tiles.rbegin()->first + kRoomToGrow;
        pugi::xml_node last = root_.child("properties");
        for (const pugi::xml_node tileset : root_.children("tileset")) last = tileset;
        const pugi::xml_node added =
            last.empty() ? root_.prepend_child("tileset") : root_.insert_child_after("tileset", last);
        tmx::set_attribute(added, "firstgid", std::to_string(first));
        tmx::set_attribute(added, "source", "tilesets/" + name + ".tsx");
        return first;
    }

    pugi::xml_node add_layer(const char* element, const char* name) {
        int id = root_.attribute("nextlayerid").as_int(1);
        for (const pugi::xml_node layer : tmx::layers(root_)) id = std::max(id, layer.attribute("id").as_int() + 1);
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
        write_properties(root_, base_.settings, draft_.settings);
        // The title in other languages would hide the new one.
        if (differs("title")) tmx::remove_properties(root_, "title_", true);
        if (!draft_.plays_like(base_)) tmx::remove_properties(root_, "proof_", true);
        if (source_.level_.rules.rules_version == 1 && needs_newest_format(draft_)) {
            tmx::set_property(root_, "piggyback", std::to_string(sim::kRulesVersion), "int");
            if (!draft_.settings.contains("mode")) tmx::remove_properties(root_, "mode");
        }
        const pugi::xml_node tileset = tileset_at(first_ground_gid_);
        const std::string old = stock_tileset(tmx::tileset_name(tileset));
        if (!differs("look") || old.empty() || look_tileset().empty()) return;
        std::string file = tileset.attribute("source").value();
        tmx::set_attribute(tileset, "source", file.replace(file.rfind(old), old.size(), look_tileset()));
    }

    static void write_properties(pugi::xml_node owner, const Properties& before, const Properties& now) {
        for (const auto& [name, value] : before) {
            if (now.contains(name)) continue;
            tmx::remove_properties(owner, name);
            // Or its template's value would show through.
            if (!owner.attribute("template").empty())
                tmx::set_property(owner, name, is_wire(name) ? "0" : "", type_for(name));
        }
        for (const auto& [name, value] : now) {
            if (!before.contains(name) || before.at(name) != value)
                tmx::set_property(owner, name, value, type_for(name));
        }
    }

    static const char* type_for(const std::string& property) { return is_wire(property) ? "object" : "string"; }

    void write_layers(bool with_ground) {
        const bool is_resized = draft_.width != base_.width || draft_.height != base_.height;
        tmx::set_attribute(root_, "width", std::to_string(draft_.width));
        tmx::set_attribute(root_, "height", std::to_string(draft_.height));
        const std::vector<pugi::xml_node> elements = tmx::layers(root_);
        for (std::size_t index = 0; index < std::min(elements.size(), map_.layers.size()); ++index) {
            const Layer& layer = map_.layers[index];
            if (layer.kind == Layer::Kind::picture) shift_attribute(elements[index], "offsety", added_on_top());
            if (layer.kind != Layer::Kind::tiles) continue;
            const std::vector<std::uint32_t> cells =
                index == source_.ground_layer_ ? ground_cells(with_ground) : other_cells(layer);
            if (is_resized || !std::ranges::equal(cells, layer.chunks[0].cells, {}, {}, &Cell::bits))
                write_cells(elements[index], cells);
        }
        if (!source_.ground_layer_ && std::ranges::any_of(draft_.tiles, [](std::uint32_t tile) { return tile != 0; }))
            write_cells(add_layer("layer", "ground"), ground_cells(with_ground));
    }

    /// From the top, as Tiled has them.
    std::vector<std::uint32_t> each_cell(const std::function<std::uint32_t(int x, int y)>& cell) const {
        std::vector<std::uint32_t> cells;
        cells.reserve(draft_.tiles.size());
        for (int y = draft_.height - 1; y >= 0; --y) {
            for (int x = 0; x < draft_.width; ++x) cells.push_back(cell(x, y));
        }
        return cells;
    }

    std::vector<std::uint32_t> ground_cells(bool with_ground) {
        if (first_ground_gid_ == 0 && std::ranges::count(draft_.tiles, edit::kGround) > 0)
            first_ground_gid_ = add_tileset(look_tileset().empty() ? "meadow" : look_tileset());
        return each_cell([&](int x, int y) -> std::uint32_t {
            if (draft_.tile(x, y) != edit::kGround) return draft_.tile(x, y);
            return with_ground ? first_ground_gid_ + source_.ground_tile(draft_, x, y) : 0;
        });
    }

    /// The game's own decorations go when they are painted over, or when the ground that held them does.
    std::vector<std::uint32_t> other_cells(const Layer& layer) const {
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

    void write_cells(pugi::xml_node layer, std::span<const std::uint32_t> cells) const {
        tmx::set_attribute(layer, "width", std::to_string(draft_.width));
        tmx::set_attribute(layer, "height", std::to_string(draft_.height));
        std::string csv;
        for (std::size_t at = 0; at < cells.size(); at += draft_.width)
            csv += fmt::format("{}\n{}", at > 0 ? "," : "", fmt::join(cells.subspan(at, draft_.width), ","));
        layer.remove_child("data");
        const pugi::xml_node data = layer.append_child("data");
        tmx::set_attribute(data, "encoding", "csv");
        data.text().set((csv + "\n").c_str());
    }

    double in_pixels(int units) const { return 1.0 * units * map_.cell_height / edit::kUnitsInTile; }
    double added_on_top() const { return 1.0 * (draft_.height - base_.height) * map_.cell_height; }

    void write_objects() {
        std::map<int, const Object*> read;
        for (const Layer& layer : map_.layers) {
            for (const Object& object : layer.objects) read[object.id] = &object;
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
            move(element, *read.at(id), before->place, now->place);
            write_properties(element, before->properties, now->properties);
            unwritten.erase(id);
        }
        if (unwritten.empty()) return;
        const pugi::xml_node layer = layer_for_props();
        for (const auto& [id, object] : unwritten) add_object(layer, id, object);
        const int next_id = std::max(base_.first_free_id, unwritten.rbegin()->first + 1);
        tmx::set_attribute(root_, "nextobjectid", std::to_string(next_id));
    }

    /// By differences, as its layer's offset and its tile's alignment are part of where it is.
    void move(pugi::xml_node element, const Object& object, const edit::Place& from, const edit::Place& to) const {
        const Tile* tile = map_.tile(object.cell);
        const Point alignment = tile != nullptr ? tile->alignment : Point{};
        const Point grown{in_pixels(to.w - from.w), in_pixels(to.h - from.h)};
        shift_attribute(element, "x", in_pixels(to.x - from.x) + alignment.x * grown.x);
        shift_attribute(element, "y", in_pixels(from.y - to.y) + (alignment.y - 1) * grown.y);
        if (grown == Point{}) return;
        tmx::set_attribute(element, "width", number_text(object.size.x + grown.x));
        tmx::set_attribute(element, "height", number_text(object.size.y + grown.y));
        // These have no size of their own.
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
        const auto is_its_picture = [&](const auto& entry) {
            const Tile& tile = entry.second;
            return tile.kind == kind && tile.alignment == Point{0, 1} && tile.offset == Point{};
        };
        const auto first = map_.tiles.lower_bound(props.attribute("firstgid").as_uint(Cell::kGidBits));
        const auto found = std::find_if(first, map_.tiles.end(), is_its_picture);
        return found != map_.tiles.end() ? found->first : 0;
    }

    void add_object(pugi::xml_node layer, int id, const edit::Object& object) const {
        const std::uint32_t gid = gid_of(object.kind);
        const edit::Place& place = object.place;
        const int below_top = draft_.height * edit::kUnitsInTile - place.y - (gid != 0 ? 0 : place.h);
        const pugi::xml_node element = layer.append_child("object");
        tmx::set_attribute(element, "id", std::to_string(id));
        if (!object.name.empty()) tmx::set_attribute(element, "name", object.name);
        tmx::set_attribute(element, "type", object.kind);
        if (gid != 0) tmx::set_attribute(element, "gid", std::to_string(gid));
        for (const auto& [name, units] :
             {std::pair("x", place.x), {"y", below_top}, {"width", place.w}, {"height", place.h}})
            tmx::set_attribute(element, name, number_text(in_pixels(units)));
        write_properties(element, {}, object.properties);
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
