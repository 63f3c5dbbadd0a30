#include "flags/shared.hpp"

#include <fmt/core.h>

#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/store/folder.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {

void add_common_flags(CLI::App& app, CommonFlags& flags) {
    flags.data_dir = store::usual_data_folder();
    app.add_option("--data-dir", flags.data_dir,
                   "Where settings, records, replays and levels are kept (default: the user's data folder)")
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
    std::vector<std::string> modes = content::mode_ids();
    modes.insert(modes.end(), {kCampaign, content::kUsualCup, content::kMixId});
    app.add_option("--mode", options.mode, "What is played first")->check(CLI::IsMember(modes));
    add_tables_option(app, tables);
    app.add_option("--level", options.level, "Play this map or .piggy file, and reload it at each save")
        ->type_name("FILE");
    app.add_option("--playlist", options.playlist, "Play the levels of this playlist, or of this folder, in order")
        ->type_name("FILE|DIR")
        ->excludes("--level", "--mode");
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

bool parse(CLI::App& app, int argc, char** argv) {
    app.allow_windows_style_options(false);  // or on Windows, a path that begins with a slash is a flag
    app.set_version_flag("--version", fmt::format("{} {}", app.get_name(), PIGGYBACK_VERSION));
    try {
        app.parse(argc, argv);
        return true;
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version);
        return false;
    }
}

}  // namespace piggyback::apps
