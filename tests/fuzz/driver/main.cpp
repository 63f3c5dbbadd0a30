// libFuzzer's way in. FUZZ_TARGET names the target, and its samples are put in the folder FUZZ_CORPUS.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "fuzz/targets.hpp"

namespace {

std::string setting(const char* name) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
    return text != nullptr ? text : "";
}

const piggyback::fuzz::Target& target() {
    static const auto kFound =
        std::ranges::find(piggyback::fuzz::targets(), setting("FUZZ_TARGET"), &piggyback::fuzz::Target::name);
    if (kFound == piggyback::fuzz::targets().end()) throw std::runtime_error("FUZZ_TARGET names no target");
    return *kFound;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const std::filesystem::path corpus = setting("FUZZ_CORPUS");
    int number = 0;
    for (const std::string& sample : target().samples()) {
        if (!corpus.empty()) std::ofstream(corpus / ("sample-" + std::to_string(++number)), std::ios::binary) << sample;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    target().run({bytes, size});
    return 0;
}
