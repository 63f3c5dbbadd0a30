// The flags and the manners that the three programs share.
#pragma once

#include <CLI/App.hpp>

#include <filesystem>
#include <functional>

#include "common/live_network.hpp"

namespace piggyback::apps {

struct CommonFlags {
    std::filesystem::path data_dir;
    bool loopback = false;
};

void add_common_flags(CLI::App& app, CommonFlags& flags);
CLI::Option* add_tables_option(CLI::App& app, std::string& folder);
void add_server_flags(CLI::App& app, ServerOptions& options, std::string& tables);
/// Refuses text that is not 1 to `limit` printable characters.
CLI::Validator is_text(std::size_t limit);
CLI::Option* add_address_option(CLI::App& app, std::optional<wire::Address>& address);

struct Failure {
    std::string cause;
    /// The last lines logged before it.
    std::vector<std::string> log;
    bool was_printed = true;
};

/// Declares its flags, calls `parse` and returns the exit code.
using Body = std::function<int(CLI::App& app, const std::function<void()>& parse)>;
using OnFailure = std::function<void(const Failure&)>;

/// Sends logs to stderr and runs `body`. Any failure becomes one line on stderr.
int run_program(const char* name, const char* about, int argc, char** argv, const Body& body,
                const OnFailure& on_failure = {});

}  // namespace piggyback::apps
