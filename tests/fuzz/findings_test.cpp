#include <gtest/gtest.h>

#include <filesystem>

#include "fuzz/targets.hpp"
#include "piggyback/content/map.hpp"

namespace piggyback::fuzz {
namespace {

// Under the sanitizers, this fails for any fault that a fuzzer has found before.
TEST(FuzzTargets, SurviveTheirSamplesAndEveryFinding) {
    for (const Target& target : targets()) {
        std::vector<std::string> inputs = target.samples();
        for (const auto& file : std::filesystem::directory_iterator(PIGGYBACK_TESTS_DIR "/fuzz/findings")) {
            if (!file.path().filename().string().starts_with(target.name)) continue;
            inputs.push_back(content::read_from_disk(file.path().string(), file.file_size()));
        }
        for (const std::string& bytes : inputs) EXPECT_NO_THROW(target.run(bytes)) << target.name;
    }
}

}  // namespace
}  // namespace piggyback::fuzz
