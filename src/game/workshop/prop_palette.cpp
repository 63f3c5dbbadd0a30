#include "workshop/prop_palette.hpp"

#include "draw/asset_file.hpp"

namespace piggyback::game {

PropPalette::PropPalette(const std::string& stock) {
    const auto add = [&](const std::string& kind) -> sim::edit::Object& {
        platform::Image picture = platform::Image::decode(read_asset(stock + "/props/" + kind + ".png"));
        // The pictures have as many pixels to a tile as a place has units.
        const sim::edit::Object sample{kind, {0, 0, picture.size().w, picture.size().h}};
        return entries_.emplace(kind, Entry{sample, std::move(picture)}).first->second.sample;
    };
    for (const sim::PropType* type : sim::all_prop_types()) {
        sim::edit::Object& sample = add(std::string(type->name));
        for (const auto& [name, value] : type->presets) {
            if (!value.empty()) sample.properties.emplace(name, value);
        }
        if (!type->traits.needs_arena) for_levels_.push_back(sample.kind);
        for_arenas_.push_back(sample.kind);
    }
    const std::string spawn(content::kSpawnClass);
    add(spawn).place.w = content::kSpawnTiles * sim::edit::kUnitsInTile;
    for_levels_.push_back(spawn);
    for_arenas_.push_back(spawn);
}

bool PropPalette::is_zone(const std::string& kind) const {
    const sim::edit::Place& place = sample(kind).place;
    const sim::PropType* type = content::prop_type_named(kind);
    const bool is_large = std::min(place.w, place.h) > 1.5 * sim::edit::kUnitsInTile;
    // A thing has to be clear of the ground, or else comes and goes.
    return is_large && type != nullptr && type->clearance == sim::Clearance::none && !type->traits.vanishes;
}

void PropPalette::draw(Painter& painter, const std::string& kind, Vec2 middle, Vec2 room, double alpha) const {
    const platform::Image& picture = entries_.at(kind).picture;
    const auto [w, h] = picture.size();
    const double scale = std::min(room.x / w, room.y / h);
    const auto make = [&](platform::Size pixels) {
        return picture.resized({0, 0, picture.size().w, picture.size().h}, pixels);
    };
    painter.picture("palette " + kind, make, Vec2{1.0 * w, 1.0 * h} * scale, {middle}, alpha);
}

std::string prop_tip(const Strings& strings, const std::string& kind) {
    if (strings.has("prop." + kind + ".tip")) return strings("prop." + kind + ".tip");
    const sim::PropType* type = content::prop_type_named(kind);
    return type != nullptr ? std::string(type->summary) : "";
}

sim::PropTraits traits_of_kind(const std::string& kind) {
    const sim::PropType* type = content::prop_type_named(kind);
    return type != nullptr ? type->traits : sim::PropTraits{.stands = true};
}

}  // namespace piggyback::game
