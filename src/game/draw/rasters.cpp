#include "draw/rasters.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::microseconds kTimePerFrame = 1500us;
constexpr long kBriefFrames = 120;
constexpr long kLastingFrames = 3600;

}  // namespace

void Rasters::begin(bool settled) {
    time_left_ = settled ? kTimePerFrame : 0us;
    if (++frame_ % kBriefFrames != 0) return;
    for (auto& [number, entries] : panes_)
        std::erase_if(entries, [this](const auto& entry) { return entry.second.kept_until < frame_; });
}

const Raster& Rasters::get(const std::string& key, double zoom, Life life,
                           const std::function<platform::Image()>& make) {
    auto& entries = panes_[pane_];
    auto found = entries.find(key);
    // One that is drawn at two zooms in each frame keeps the first, or it would be made again for ever.
    const auto is_outdated = [&](const Entry& entry) {
        return entry.raster.zoom != zoom && entry.fitted_in < frame_ - 1;
    };
    if (found == entries.end() || (is_outdated(found->second) && time_left_ > 0us)) {
        const auto began = std::chrono::steady_clock::now();
        found = entries.insert_or_assign(key, Entry{{std::make_shared<Bitmap>(make()), zoom}}).first;
        time_left_ -= std::chrono::steady_clock::now() - began;
    }
    if (is_outdated(found->second)) ++outdated_uses_;
    if (found->second.raster.zoom == zoom) found->second.fitted_in = frame_;
    found->second.kept_until = frame_ + (life == Life::brief ? kBriefFrames : kLastingFrames);
    return found->second.raster;
}

}  // namespace piggyback::game
