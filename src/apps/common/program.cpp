#include "common/program.hpp"

#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "common/process.hpp"
#include "piggyback/store/folder.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

constexpr std::size_t kRecentLines = 200;

}  // namespace

void add_common_flags(CLI::App& app, CommonFlags& flags) {
    flags.data_dir = store::usual_data_folder();
    app.add_option("--data-dir", flags.data_dir,
                   "Where settings, records and replays are kept (default: the user's data folder)")
        ->type_name("DIR");
    app.add_flag("--loopback", flags.loopback, "Listen, search and join on 127.0.0.1 only")
        ->envname("PIGGYBACK_LOOPBACK");
}

CLI::Option* add_tables_option(CLI::App& app, std::string& folder) {
    return app.add_option("--tables", folder, "Dash's stages and items (default: the game's own)")
        ->check(CLI::ExistingDirectory.description(""))
        ->type_name("DIR");
}

void add_server_flags(CLI::App& app, ServerOptions& options, std::string& tables) {
    app.add_option("--port", options.port, "TCP and UDP port (default: the first free of 5000-5007; 0: any)");
    app.add_option("--max-players", options.max_players, "Seats in the party")->check(CLI::Range(1, sim::kMaxPlayers));
    using server::Mode;
    const std::map<std::string, Mode> modes{
        {"playground", Mode::playground}, {"campaign", Mode::campaign}, {"dash", Mode::dash}};
    const auto set_mode = [&options, modes](const std::string& name) { options.mode = modes.at(name); };
    app.add_option_function<std::string>("--mode", set_mode, "What is played first")->check(CLI::IsMember(modes));
    add_tables_option(app, tables);
    app.add_option("--level", options.level, "Play this Tiled map, and reload it at each save")->type_name("FILE");
}

CLI::Validator is_text(std::size_t limit) {
    const auto check = [limit](const std::string& text) {
        const std::optional<std::string> problem = wire::text_problem(text, limit);
        return problem ? "the text " + *problem : "";
    };
    return {check, fmt::format("1 to {} characters", limit)};
}

CLI::Option* add_address_option(CLI::App& app, std::optional<wire::Address>& address) {
    const auto read = [&address](const std::string& text) { address = wire::Address::parse(text); };
    return app.add_option_function<std::string>("--connect", read, "Join the party there")->type_name("HOST[:PORT]");
}

int run_program(const char* name, const char* about, int argc, char** argv, const Body& body,
                const OnFailure& on_failure) {
    const Terminal terminal;
    const auto recent = std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(kRecentLines);
    try {
        const auto logger = spdlog::stderr_logger_mt(name);
        logger->sinks().push_back(recent);
        spdlog::set_default_logger(logger);
        spdlog::set_pattern("%H:%M:%S %v");
        CLI::App app(about, name);
        app.allow_windows_style_options(false);  // or there, a path that begins with a slash is a flag
        app.set_version_flag("--version", fmt::format("{} {}", name, PIGGYBACK_VERSION));
        try {
            return body(app, [&] { app.parse(argc, argv); });
        } catch (const CLI::Success& help_or_version) {
            return app.exit(help_or_version);
        }
    } catch (const std::exception& error) {
        const std::string cause = wire::printable(error.what(), 50000);
        std::cerr << name << ": " << cause << '\n';
        if (on_failure) on_failure({cause, recent->last_formatted(), terminal.is_there()});
        return 1;
    }
}

}  // namespace piggyback::apps
