#include <algorithm>
#include <fstream>
#include <libopenmpt/libopenmpt.hpp>
#include <memory>
#include <stdexcept>
#include <vector>

#include "piggyback/platform/detail/music_mixer.hpp"

namespace piggyback::platform {
namespace {

void append_file(std::vector<char>& bytes, const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::streamoff size = std::max<std::streamoff>(file.tellg(), 0);
    const std::size_t start = bytes.size();
    bytes.resize(start + size);
    if (!file.seekg(0).read(bytes.data() + start, size)) throw std::runtime_error("cannot read " + path.string());
}

}  // namespace

Piece open_piece(const std::filesystem::path& folder, const std::string& name) {
    // The two together are an Impulse Tracker module.
    std::vector<char> bytes;
    append_file(bytes, folder / (name + ".piece"));
    append_file(bytes, folder / "samples.bank");
    const auto module = std::make_shared<openmpt::module>(bytes);
    module->set_repeat_count(-1);
    const auto play = [module](int rate, std::span<float> samples) {
        const std::size_t frames = module->read_interleaved_stereo(rate, samples.size() / 2, samples.data());
        std::ranges::fill(samples.subspan(2 * frames), 0.0F);
    };
    return {module->get_duration_seconds(), play};
}

}  // namespace piggyback::platform
