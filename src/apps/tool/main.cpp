#include "commands.hpp"
#include "common/levels.hpp"
#include "common/program.hpp"

namespace piggyback::apps {
namespace {

int run_tool(CLI::App& app, const std::function<void()>& parse) {
    CommonFlags common;
    add_common_flags(app, common);
    bool json = false;
    app.add_flag("--json", json, "Print one JSON value");
    app.require_subcommand(1)->fallthrough();

    BotOptions options;
    CLI::App* bots = app.add_subcommand("bots", "Join with clients that have no window, and run, turn and jump");
    add_address_option(*bots, options.address)->required();
    bots->add_option("--count", options.count, "How many")->check(CLI::Range(1, 256));
    bots->add_option("--seconds", options.seconds, "For how long")->check(CLI::Range(0.1, 1e6));
    bots->add_option("--password", options.password, "The party's password");
    bots->add_flag("--idle", options.idle, "Only stand there");
    app.add_subcommand("find", "List the parties on the LAN");
    MapOptions map_options;
    CLI::App* map = app.add_subcommand("map", "Read a Tiled map, list its problems, and draw it");
    map->add_option("FILE", map_options.file, "TMX or JSON")->required();
    map->add_option("--png", map_options.png, "Draw it into this file")->type_name("OUT");
    ProveOptions prove_options;
    CLI::App* prove = app.add_subcommand("prove", "Play each level's plan for every size of party");
    prove->add_option("LEVEL", prove_options.levels, "A map, or an id such as 2-3 (default: the campaign)");
    prove->add_option("--players", prove_options.players, "Only for this size")
        ->check(CLI::Range(sim::kSmallestParty, sim::kLargestParty));
    prove->add_flag("--trace", prove_options.trace, "Log where everyone is at each line of the plan");
    std::string folder;
    CLI::App* tables = app.add_subcommand("tables", "Read Dash's tables, and show how they were understood");
    tables->add_option("DIR", folder, "(default: the game's own)")->check(CLI::ExistingDirectory.description(""));

    DashOptions dash_options;
    CLI::App* dash = app.add_subcommand("dash", "Have a bot play Dash, faster than real time");
    dash->add_option("--seed", dash_options.seed, "Picks the course");
    dash->add_option("--seconds", dash_options.seconds, "For how long")->check(CLI::Range(0.0, 80000.0));
    dash->add_option("--players", dash_options.players, "How many bots")->check(CLI::Range(1, sim::kMaxPlayers));
    dash->add_option("--out", dash_options.out, "Save the replay here")->type_name("FILE");
    add_tables_option(*dash, folder);

    std::string replay;
    CLI::App* verify = app.add_subcommand("verify", "Play a replay again, and check that it earns what it claims");
    verify->add_option("FILE", replay, "The replay")->required();
    add_tables_option(*verify, folder)->description("It must have these tables (default: any)");
    parse();

    LiveNetwork network(common.loopback);
    if (bots->parsed()) {
        run_bots(network, options, json);
    } else if (map->parsed()) {
        inspect_map(map_options, json);
    } else if (tables->parsed()) {
        show_tables(folder, json);
    } else if (dash->parsed()) {
        play_dash(open_dash(folder), dash_options, json);
    } else if (verify->parsed()) {
        verify_replay(replay, folder.empty() ? nullptr : open_dash(folder), json);
    } else if (prove->parsed()) {
        if (!prove_levels(prove_options, json)) throw std::runtime_error("a level was not cleared");
    } else {
        find_parties(network, json);
    }
    return 0;
}

}  // namespace
}  // namespace piggyback::apps

int main(int argc, char** argv) {
    return piggyback::apps::run_program("piggyback-tool", "Piggyback's helpers, which need no display.", argc, argv,
                                        piggyback::apps::run_tool);
}
