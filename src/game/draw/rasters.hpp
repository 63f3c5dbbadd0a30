#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <unordered_map>

#include "draw/canvas.hpp"

namespace piggyback::game {

struct Raster {
    std::shared_ptr<Bitmap> bitmap;
    /// The zoom it was made for. At any other it is stretched.
    double zoom = 1;
};

/// Keeps bitmaps by name. After a change of zoom they are made again a few in each frame, so that no frame is late.
class Rasters {
public:
    /// How long one is kept unused: seconds, or a minute for what is few and slow to make.
    enum class Life : std::uint8_t { brief, lasting };

    /// Call before each frame. Nothing is made again until the zoom has `settled`.
    void begin(bool settled);
    const Raster& get(const std::string& key, double zoom, Life life, const std::function<platform::Image()>& make);
    /// Each pane has rasters of its own. The whole window is 0.
    void set_pane(int number) { pane_ = number; }
    void clear() { panes_.clear(); }
    /// How many times `get` has given one that is yet to be made again.
    long outdated_uses() const { return outdated_uses_; }

private:
    struct Entry {
        Raster raster;
        long kept_until = 0;
        /// The last frame in which it was wanted at the zoom that it has.
        long fitted_in = 0;
    };

    std::map<int, std::unordered_map<std::string, Entry>> panes_;
    int pane_ = 0;
    long frame_ = 0;
    long outdated_uses_ = 0;
    std::chrono::steady_clock::duration time_left_{};
};

}  // namespace piggyback::game
