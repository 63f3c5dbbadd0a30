#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>

#include "piggyback/platform/window.hpp"

namespace piggyback::game {

struct Raster {
    platform::Texture texture;
    /// The zoom it was made for. At any other it is stretched.
    double zoom = 1;
};

/// Keeps textures by name. After a change of zoom they are made again a few in each frame, so that no frame is late.
class Rasters {
public:
    /// How long one is kept unused: seconds, or a minute for what is few and slow to make.
    enum class Life : std::uint8_t { brief, lasting };

    explicit Rasters(platform::Window& window) : window_(window) {}

    /// Call before each frame. Nothing is made again until the zoom has `settled`.
    void begin(bool settled);
    const Raster& get(const std::string& key, double zoom, Life life, const std::function<platform::Image()>& make);

private:
    struct Entry {
        Raster raster;
        long kept_until = 0;
    };

    platform::Window& window_;
    std::unordered_map<std::string, Entry> entries_;
    long frame_ = 0;
    std::chrono::steady_clock::duration time_left_{};
};

}  // namespace piggyback::game
