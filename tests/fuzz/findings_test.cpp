// The inputs kept in findings/, whose README says how they are named.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "fuzz/targets.hpp"
#include "piggyback/content/map.hpp"

namespace piggyback::fuzz {
namespace {

using Paths = std::vector<std::filesystem::path>;

Paths kept_inputs() {
    Paths paths;
    for (const auto& file : std::filesystem::directory_iterator(PIGGYBACK_TESTS_DIR "/fuzz/findings")) {
        if (file.path().filename() != "README.md") paths.push_back(file.path());
    }
    return paths;
}

bool is_for(const Target& target, const std::filesystem::path& input) {
    return input.filename().string().starts_with(std::string(target.name) + "-");
}

// A fuzzer that starts from inputs which are refused would never get past the first check.
TEST(FuzzTargets, AcceptTheirSamples) {
    for (const Target& target : targets()) {
        const std::vector<std::string> samples = target.samples();
        EXPECT_FALSE(samples.empty()) << target.name;
        for (std::size_t i = 0; i < samples.size(); ++i)
            EXPECT_EQ(target.run(samples[i]), kAccepted) << target.name << ", sample " << i;
    }
}

TEST(FuzzTargets, EachHaveAKeptInputThatTheyRefuse) {
    for (const Target& target : targets()) {
        const auto is_refused = [&](const std::filesystem::path& input) {
            return is_for(target, input) && input.extension() != std::string(".") + kAccepted;
        };
        EXPECT_TRUE(std::ranges::any_of(kept_inputs(), is_refused)) << target.name;
    }
}

TEST(FuzzTargets, GiveEveryFindingTheVerdictInItsName) {
    for (const std::filesystem::path& input : kept_inputs()) {
        SCOPED_TRACE(input.filename().string());
        const auto target = std::ranges::find_if(targets(), [&](const Target& each) { return is_for(each, input); });
        ASSERT_NE(target, targets().end()) << "its name does not begin with a target's";
        const std::string bytes = content::read_from_disk(input.string(), std::filesystem::file_size(input));
        EXPECT_EQ("." + target->run(bytes), input.extension().string());
    }
}

}  // namespace
}  // namespace piggyback::fuzz
