// Writes to stdout what the game would play of a piece at full volume: 16-bit stereo at 44.1 kHz.
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "piggyback/platform/detail/music_mixer.hpp"

int main(int argc, char** argv) try {
    using namespace piggyback::platform;
    constexpr int kRate = 44'100;
    if (argc != 4) return std::fputs("usage: render_music FOLDER PIECE SECONDS\n", stderr), 1;
    MusicMixer mixer([&](const std::string& name) { return open_piece(argv[1], name); });
    mixer.fade_to(argv[2]);
    std::vector<std::int16_t> samples(std::size_t{2} * kRate);
    for (int left = std::stoi(argv[3]); left > 0; --left) {
        mixer.render(kRate, samples);
        std::fwrite(samples.data(), sizeof(std::int16_t), samples.size(), stdout);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
