#include "flags/shared.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::apps {

std::optional<ToolFlags> parse_tool_flags(int argc, char** argv) {
    CLI::App app("Piggyback's helpers, which need no display.", "piggyback-tool");
    ToolFlags flags;
    add_common_flags(app, flags);
    // Subcommands copy this when they are made.
    app.allow_windows_style_options(false);
    app.add_flag("--json", flags.json, "Print one JSON value");
    app.require_subcommand(1)->fallthrough();

    CLI::App* bots = app.add_subcommand("bots", "Join with clients that have no window, and run, turn and jump");
    add_address_option(*bots, flags.bots.address)->required();
    bots->add_option("--count", flags.bots.count, "How many")->check(CLI::Range(1, 256));
    bots->add_option("--seconds", flags.bots.seconds, "For how long")->check(CLI::Range(0.1, 1e6));
    bots->add_option("--password", flags.bots.password, "The party's password");
    bots->add_flag("--idle", flags.bots.idle, "Only stand there");
    bots->add_option("--skill", flags.bots.skill, "Play versus games in earnest, with this skill")
        ->check(CLI::Range(1, content::kBestSkill));
    app.add_subcommand("find", "List the parties on the LAN");
    CLI::App* map = app.add_subcommand("map", "Read a Tiled map, list its problems, and draw it");
    map->add_option("FILE", flags.map.file, "TMX, JSON or .piggy")->required();
    map->add_option("--png", flags.map.png, "Draw it into this file")->type_name("OUT");
    CLI::App* pack = app.add_subcommand("pack", "Put a level and all that it needs into one file");
    pack->add_option("LEVEL", flags.pack.level, "A map, a .piggy file, or an id such as 2-3")->required();
    pack->add_option("--out", flags.pack.out, "The file to write")->required()->type_name("FILE.piggy");
    CLI::App* project = app.add_subcommand("project", "Make a folder to build levels in, with a Tiled project");
    project->add_option("DIR", flags.project, "Files that are already there are kept")->required();
    CLI::App* prove = app.add_subcommand("prove", "Play each level's plan for every size of party");
    prove->add_option("LEVEL", flags.prove.levels,
                      "A map, a .piggy file, or an id such as 2-3 (default: the campaign)");
    prove->add_option("--players", flags.prove.players, "Only for this size")
        ->check(CLI::Range(sim::kSmallestParty, sim::kLargestParty));
    prove->add_flag("--legs", flags.prove.legs, "Start each leg afresh, and play on to the door");
    CLI::Option* clumsy = prove
                              ->add_option("--clumsy", flags.prove.clumsy,
                                           "Every key comes 150-250 ms late, and a leg that goes wrong is tried again")
                              ->type_name("SEED");
    prove->add_flag("--alone", flags.prove.alone, "Two piglets and one pair of hands")
        ->excludes("--players")
        ->excludes(clumsy);
    prove->add_flag("--truffle", flags.prove.truffle, "Fetch the truffle too");
    prove->add_flag("--trace", flags.prove.trace, "Log where everyone is at each line of the plan");
    CLI::App* tables = app.add_subcommand("tables", "Read Dash's tables, and show how they were understood");
    tables->add_option("DIR", flags.tables, "(default: the game's own)")->check(CLI::ExistingDirectory.description(""));

    CLI::App* dash = app.add_subcommand("dash", "Have a bot play Dash, faster than real time");
    dash->add_option("--seed", flags.dash.seed, "Picks the course");
    dash->add_option("--seconds", flags.dash.seconds, "For how long")->check(CLI::Range(0.0, 80000.0));
    dash->add_option("--players", flags.dash.players, "How many bots")->check(CLI::Range(1, sim::kMaxPlayers));
    dash->add_option("--out", flags.dash.out, "Save the replay here")->type_name("FILE");
    add_tables_option(*dash, flags.tables);

    app.add_subcommand("games", "List the versus games");

    CLI::App* match = app.add_subcommand("match", "Have bots play a versus game, faster than real time");
    match->add_option("--game", flags.match.game, "A game's id, an arena's, or an arena's file")
        ->required()
        ->type_name("ID");
    match->add_option("--players", flags.match.players, "How many bots")
        ->check(CLI::Range(2, sim::versus::kMostPlayers));
    match->add_option("--seed", flags.match.seed, "The first round's, from which the others count up")
        ->check(CLI::NonNegativeNumber);
    match->add_option("--rounds", flags.match.rounds, "How many")->check(CLI::Range(1, 100'000));
    match->add_option("--skills", flags.match.skills, "By seat, from 0, who stands still, to 3 (default: 2)")
        ->delimiter(',')
        ->check(CLI::Range(0, content::kBestSkill));
    match->add_option("--out", flags.match.out, "Save the last round's replay here")->type_name("FILE");

    CLI::App* verify = app.add_subcommand("verify", "Play a replay again, and check that it earns what it claims");
    verify->add_option("FILE", flags.replay, "The replay")->required();
    add_tables_option(*verify, flags.tables)->description("It must have these tables (default: any)");
    CLI::App* props = app.add_subcommand("props", "For developers: write Tiled's files and the docs' tables of props");
    props->add_option("DIR", flags.source_tree, "The source tree")
        ->required()
        ->check(CLI::ExistingDirectory.description(""));

    if (!parse(app, argc, argv)) return std::nullopt;
    flags.command = app.get_subcommands().front()->get_name();
    return flags;
}

}  // namespace piggyback::apps
