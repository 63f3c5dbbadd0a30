#include "world/campaign_art.hpp"

#include <fmt/core.h>

#include "draw/asset_file.hpp"
#include "draw/portrait.hpp"

namespace piggyback::game {

Sprite badge_sprite(Badge badge, double size) {
    if (badge == Badge::truffle) return {.sheet = {"props/truffle", {44, 44}, 1, {22, 22}}, .size = size};
    return {.sheet = {"map/badges", {44, 44}, 6, {22, 22}}, .frame = static_cast<int>(badge), .size = size};
}

Landmark::Landmark(const std::filesystem::path& assets, const std::string& group_id) : name_("map/world-" + group_id) {
    std::error_code none_there;
    if (!std::filesystem::is_regular_file(assets / "art" / (name_ + ".svg"), none_there)) name_ = "map/cottage";
}

FullPicture::FullPicture(std::filesystem::path file, std::string more)
    : file_(std::move(file)),
      more_(std::move(more)),
      key_(fmt::format("{} {}", file_.filename().string(), std::hash<std::string>()(more_))) {}

void FullPicture::draw(Painter& painter) {
    const Area screen = painter.visible();
    if (screen.size().x > kUiSize.x + 1 || screen.size().y > kUiSize.y + 1) painter.fill(screen, kInk);
    const auto make = [this](platform::Size size) {
        std::string svg = read_asset(file_);
        svg.insert(std::min(svg.rfind("</svg>"), svg.size()), more_);
        // On a filled image, as rounding can leave the drawing's last row clear.
        platform::Image image(size);
        image.fill(kInk);
        image.draw(platform::Image::from_svg(svg, size), 0, 0);
        return image;
    };
    painter.picture(key_, make, kUiSize, {});
}

CheeringPiglet::CheeringPiglet(const Animation& animation, sim::Look look, std::string name, double size, double width)
    : animation_(animation), look_(look), name_(std::move(name)), size_(size), width_(width) {}

void CheeringPiglet::draw(Painter& painter) {
    // By its place, so that the hop runs along a row as a wave.
    const double phase = 5 * age_ - place().position.x / 140;
    const double hop = animation_.is_reduced() ? 0 : 16 * size_ * std::abs(std::sin(phase));
    draw_portrait(painter, look_, place({0, -hop}).position, size_);
    const TextStyle style{.size = std::round(10 + 8 * size_), .color = kCream, .max_width = width_ - 8, .outline = 2};
    painter.text(name_, style, place({0, 10 + 7 * size_}));
}

}  // namespace piggyback::game
