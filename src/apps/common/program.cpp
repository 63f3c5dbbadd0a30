#include "common/program.hpp"

#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <iostream>

#include "common/process.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

constexpr std::size_t kRecentLines = 200;

}  // namespace

int run_program(const char* name, const std::function<void()>& work, const OnFailure& on_failure) {
    const Terminal terminal;
    const auto recent = std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(kRecentLines);
    try {
        const auto logger = spdlog::stderr_logger_mt(name);
        logger->sinks().push_back(recent);
        spdlog::set_default_logger(logger);
        spdlog::set_pattern("%H:%M:%S %v");
        work();
        return 0;
    } catch (const std::exception& error) {
        const std::string cause = wire::printable(error.what(), 50000);
        std::cerr << name << ": " << cause << '\n';
        if (on_failure) on_failure({cause, recent->last_formatted(), terminal.is_there()});
        return 1;
    }
}

}  // namespace piggyback::apps
