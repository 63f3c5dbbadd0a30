#include "text/clock_text.hpp"

#include <fmt/core.h>

#include <chrono>

namespace piggyback::game {

std::string clock_text(sim::Step steps, bool tenths) {
    const auto time = steps * sim::kStepTime / std::chrono::milliseconds(100);
    const std::string text = fmt::format("{}:{:02}", time / 600, time / 10 % 60);
    return tenths ? fmt::format("{}.{}", text, time % 10) : text;
}

}  // namespace piggyback::game
