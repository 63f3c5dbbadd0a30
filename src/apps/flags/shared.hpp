#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "flags/flags.hpp"

namespace piggyback::apps {

void add_common_flags(CLI::App& app, CommonFlags& flags);
CLI::Option* add_tables_option(CLI::App& app, std::string& folder);
void add_server_flags(CLI::App& app, ServerOptions& options, std::string& tables);
/// Refuses text that is not 1 to `limit` printable characters.
CLI::Validator is_text(std::size_t limit);
CLI::Option* add_address_option(CLI::App& app, std::optional<wire::Address>& address);

/// Returns false once it has printed the help or the version.
bool parse(CLI::App& app, int argc, char** argv);

}  // namespace piggyback::apps
