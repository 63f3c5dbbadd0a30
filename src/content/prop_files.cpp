#include "piggyback/content/detail/prop_files.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <vector>

#include "limits.hpp"
#include "piggyback/content/detail/level_draft.hpp"
#include "piggyback/content/detail/stock_tiles.hpp"
#include "props.hpp"
#include "tiled_choices.hpp"

namespace piggyback::content {
namespace {

constexpr std::string_view kXmlHead = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
/// In Tiled's pixels.
constexpr int kSpawnWidth = kSpawnTiles * stock_tiles::kPixels;

/// Tiled and the docs treat the spawn as one more prop.
constexpr sim::PropType kSpawn{.name = "spawn",
                               .summary = "The party starts in a row along its bottom. Ten tiles hold eight"};

struct TiledClass {
    const sim::PropType* type = nullptr;
    int tile = 0;
    /// The size of its picture.
    int width = 0;
    int height = 0;
};

std::string read_source(const std::string& root, const std::string& path) {
    try {
        return read_from_disk(root + "/" + path, kMostBytes);
    } catch (const BadMap& error) {
        throw BadMap(path + ": " + error.what());
    }
}

std::vector<TiledClass> tiled_classes(const std::string& root) {
    std::vector<TiledClass> classes{{&kSpawn}};
    for (const sim::PropType* type : sim::all_prop_types()) classes.push_back({type, static_cast<int>(classes.size())});
    for (TiledClass& entry : classes) {
        const std::string path = fmt::format("assets/levels/props/{}.png", entry.type->name);
        const std::string png = read_source(root, path);
        if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                                  &entry.width, &entry.height, nullptr) == 0) {
            throw BadMap(path + ": it is no picture");
        }
    }
    return classes;
}

std::string tileset_text(const std::vector<TiledClass>& classes) {
    std::string xml = fmt::format(
        "{}<tileset version=\"1.8\" tiledversion=\"1.8.2\" name=\"props\" tilewidth=\"{}\" tileheight=\"{}\" "
        "tilecount=\"{}\" columns=\"0\">\n <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n",
        kXmlHead, std::ranges::max(classes, {}, &TiledClass::width).width,
        std::ranges::max(classes, {}, &TiledClass::height).height, classes.size());
    for (const auto& [type, tile, width, height] : classes) {
        xml += fmt::format(" <tile id=\"{}\" type=\"{}\">\n", tile, type->name);
        // This property marks any map that uses the tileset as made for this game.
        if (type == &kSpawn)
            xml += "  <properties>\n   <property name=\"piggyback\" type=\"int\" value=\"1\"/>\n  </properties>\n";
        xml += fmt::format("  <image width=\"{}\" height=\"{}\" source=\"../props/{}.png\"/>\n </tile>\n", width,
                           height, type->name);
    }
    return xml + "</tileset>\n";
}

std::string template_text(const TiledClass& entry) {
    const sim::PropType& type = *entry.type;
    const std::span properties = sim::properties_of(type);
    std::map<std::string_view, std::string> attributes;
    for (const auto& [name, value] : type.presets) {
        const auto property = std::ranges::find(properties, name, &sim::Property::name);
        if (property == properties.end()) throw BadMap(fmt::format("a {} has no property \"{}\"", type.name, name));
        attributes[name] =
            fmt::format("{} value=\"{}\"", tiled_type_of(**property), value.empty() ? usual_text(**property) : value);
    }
    if (type.traits.sends_signal) attributes["target"] = R"( type="object" value="0")";
    std::string inside;
    for (const auto& [name, rest] : attributes) inside += fmt::format("   <property name=\"{}\"{}/>\n", name, rest);
    return fmt::format(
        "{}<template>\n <tileset firstgid=\"1\" source=\"../tilesets/props.tsx\"/>\n"
        " <object type=\"{}\" gid=\"{}\" width=\"{}\" height=\"{}\"{}\n</template>\n",
        kXmlHead, type.name, entry.tile + 1, &type == &kSpawn ? kSpawnWidth : entry.width, entry.height,
        inside.empty() ? "/>" : ">\n  <properties>\n" + inside + "  </properties>\n </object>");
}

/// With these, Tiled shows every property that an object can have, with its default.
std::string object_types_text() {
    std::string xml = fmt::format("{}<objecttypes>\n", kXmlHead);
    for (const sim::PropType* type : sim::all_prop_types()) {
        xml += fmt::format(" <objecttype name=\"{}\" color=\"#a0a0a4\">\n", type->name);
        for (const sim::Property* property : sim::properties_of(*type)) {
            const std::string attributes = tiled_type_of(*property);
            xml += fmt::format("  <property name=\"{}\"{}{} default=\"{}\"/>\n", property->name,
                               attributes.starts_with(" type=") ? "" : " type=\"string\"", attributes,
                               usual_text(*property));
        }
        xml += " </objecttype>\n";
    }
    return xml + "</objecttypes>\n";
}

/// Such as: `speed` = 10 (0.1 to 20).
std::string with_limits(const sim::Property& property) {
    std::string limits = fmt::format(" ({} to {})", property.least, property.most);
    if (property.type == sim::Property::Type::flag) limits.clear();
    if (property.type == sim::Property::Type::choice) limits = fmt::format(" ({})", fmt::join(property.words, ", "));
    return fmt::format("`{}` = {}{}", property.name, usual_text(property), limits);
}

std::string props_table(const std::vector<TiledClass>& classes) {
    std::string table = "| Class | What it does | Properties | Wiring |\n|---|---|---|---|\n";
    for (const TiledClass& entry : classes) {
        const sim::PropType& type = *entry.type;
        std::vector<std::string> properties;
        for (const sim::Property& property : type.properties) {
            properties.push_back(with_limits(property) + (property.help.empty() ? "" : ": ") +
                                 std::string(property.help));
        }
        std::vector<std::string_view> wiring;
        if (type.traits.sends_signal) wiring.emplace_back("sends");
        if (type.traits.obeys_wires) wiring.emplace_back("obeys");
        if (type.traits.counts_wires) wiring.emplace_back("counts");
        table += fmt::format("| `{}` | {} | {} | {} |\n", type.name, type.summary, fmt::join(properties, "<br>"),
                             fmt::join(wiring, ", "));
    }
    return table;
}

std::string properties_table(std::span<const sim::Property> properties) {
    std::string table = "| Property | Meaning |\n|---|---|\n";
    for (const sim::Property& property : properties)
        table += fmt::format("| {} | {} |\n", with_limits(property), property.help);
    return table;
}

/// Replaces the paragraph after a comment that names it.
void fill_in(std::string& page, std::string_view name, const std::string& table) {
    const std::string comment = fmt::format("<!-- scripts/make_tiles writes this table: {} -->\n", name);
    const std::size_t found = page.find(comment);
    if (found == std::string::npos)
        throw BadMap(fmt::format("docs/levels.md: it has no place for the table \"{}\"", name));
    const std::size_t first = found + comment.size();
    page.replace(first, std::min(page.find("\n\n", first), page.size() - 1) + 1 - first, table);
}

}  // namespace

std::map<std::string, std::string> prop_files(const std::string& root) {
    const std::vector<TiledClass> classes = tiled_classes(root);
    std::map<std::string, std::string> files{{"assets/levels/tilesets/props.tsx", tileset_text(classes)},
                                             {"assets/levels/objecttypes.xml", object_types_text()}};
    for (const TiledClass& entry : classes) {
        files[fmt::format("assets/levels/templates/{}.tx", entry.type->name)] = template_text(entry);
    }
    const std::string project = "assets/levels/piggyback.tiled-project";
    files[project] = project_with_choices(read_source(root, project), read_source(root, "assets/art/looks.json"));
    std::string& page = files["docs/levels.md"] = read_source(root, "docs/levels.md");
    fill_in(page, "props", props_table(classes));
    fill_in(page, "wiring", properties_table(sim::wiring_properties()));
    fill_in(page, "layout", properties_table(sim::layout_properties()));
    return files;
}

}  // namespace piggyback::content
