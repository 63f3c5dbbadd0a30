#include "map/thumbnail.hpp"

#include "draw/asset_file.hpp"
#include "prop_art/prop_art.hpp"
#include "world/backdrop.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

/// In the scene's units. Any more, and a prop would be a speck.
constexpr double kWidest = 860;
constexpr double kStride = 50;
constexpr std::array kThumbnailParty{1, 2, 3, 4};

/// The part with the most kinds of prop, and of those the one that has them nearest to its middle.
Area most_varied_part(const content::Level& level, Vec2 shape, double widest_whole) {
    const Area bounds = to_area(level.rules.view);
    const double widest = bounds.size().x <= widest_whole ? widest_whole : kWidest;
    const Vec2 size = shape * std::min({widest / shape.x, bounds.size().x / shape.x, bounds.size().y / shape.y});
    const Area allowed{bounds.min + size / 2, bounds.max - size / 2};
    const std::vector<sim::Prop>& props = level.rules.props(kThumbnailParty.size());
    const auto interest = [&](const Area& part) {
        std::map<sim::Kind, double> kinds;
        for (const sim::Prop& prop : props) {
            const Vec2 foot = to_area(prop.box).foot();
            if (!prop.present || !part.grown(-kStride).overlaps({foot, foot})) continue;
            const double worth = art_of(prop.kind).thumbnail_weight;
            const double off = std::abs(foot.x - part.middle().x) / size.x;
            kinds[prop.kind] += worth * (1 - off / 2) * (kinds[prop.kind] > 0 ? 0.1 : 1);
        }
        double sum = 0;
        for (const auto& [kind, worth] : kinds) sum += worth;
        return sum;
    };
    Area best = Area::around(allowed.nearest(to_area(level.rules.spawn).middle()), size);
    // The start has ground at least, and a lone key in the sky has none.
    double most = kInEveryLevel;
    for (const sim::Prop& prop : props) {
        for (const double aside : {-0.3, 0.0, 0.3}) {
            const Area part = Area::around(allowed.nearest(to_area(prop.box).foot() + size * Vec2{aside, -0.25}), size);
            if (const double score = interest(part); score > most) std::tie(best, most) = std::pair(part, score);
        }
    }
    return best;
}

void paint_backdrop(platform::Image& canvas, const Look& look, const std::filesystem::path& assets) {
    const auto [w, h] = canvas.size();
    for (int y = 0; y < h; ++y) canvas.fill({0, y, w, 1}, sky_color(look.sky, 1.0 * y / h));
    if (look.name.empty()) return;
    const auto art = [&](std::string_view part, platform::Size size) {
        return platform::Image::from_svg(read_asset(assets / "art" / (look.art(part) + ".svg")), size);
    };
    if (look.top) canvas.draw(art("top", {w + 2, w}), 0, 0);
    canvas.draw(art("sky", {h / 3, h / 3}), w * 7 / 10, h / 14);
    for (const char* part : {"far", "near"}) {
        const platform::Image layer = art(part, {w + 2, w});
        canvas.draw(layer, 0, h + 1 - layer.size().h);
    }
}

client::View first_view(const sim::Level& rules) {
    const sim::World world = sim::begin(rules, kThumbnailParty);
    return client::view_between(rules, world, world, 1);
}

}  // namespace

Thumbnail::Thumbnail(const WorldServices& services, std::string id, content::SharedLevel level, Vec2 size,
                     double widest_whole)
    : assets_(services.assets),
      id_(std::move(id)),
      level_(std::move(level)),
      size_(size),
      part_(most_varied_part(*level_, size, widest_whole)),
      view_(first_view(level_->rules)),
      props_(services.animation, {level_, [this]() -> const client::View& { return view_; }, sim::default_look}),
      art_(std::in_place, *level_, find_look(*level_, assets_).name, assets_, services.pictures) {}

void Thumbnail::draw(Painter& painter, Vec2 middle) {
    if (art_ && !std::ranges::all_of(art_->pictures(), &LoadingPicture::is_done)) return;
    if (art_) paint_map();
    const auto make = [this](platform::Size size) { return paint_ground(size); };
    painter.picture("level " + id_, make, size_, {middle});
    scene::Camera camera = painter.camera();
    const double scale = size_.x / part_.size().x;
    camera.position = part_.middle() + (camera.position - middle) / scale;
    camera.zoom *= scale;
    const auto draw_props = [&] {
        props_.draw(painter);
        PropsView::Front(props_).draw(painter);
    };
    painter.within(Area::around(middle, size_),
                   [&] { painter.repeat(drawn_props_, middle, [&] { painter.through(camera, draw_props); }); });
}

void Thumbnail::paint_map() {
    constexpr double kSharpestZoom = 3;
    map_.emplace(platform::Size{static_cast<int>(size_.x * kSharpestZoom), static_cast<int>(size_.y * kSharpestZoom)});
    art_->lay_out(level_->rules.props(kThumbnailParty.size()));
    for (std::size_t plane = 0; plane < art_->plane_count(); ++plane)
        art_->paint(*map_, plane, part_.moved(art_->shift(plane, part_.middle()) * -1), 0);
    art_.reset();
}

platform::Image Thumbnail::paint_ground(platform::Size size) const {
    const Look look = find_look(*level_, assets_);
    platform::Image canvas(size);
    paint_backdrop(canvas, look, assets_);
    canvas.draw(map_->resized({0, 0, map_->size().w, map_->size().h}, size), 0, 0);
    return canvas;
}

}  // namespace piggyback::game
