#include "commands.hpp"
#include "common/levels.hpp"
#include "common/program.hpp"
#include "flags/flags.hpp"

namespace piggyback::apps {
namespace {

void run_command(const ToolFlags& flags) {
    LiveNetwork network(flags.loopback);
    const bool json = flags.json;
    const auto is = [&flags](std::string_view command) { return flags.command == command; };
    if (is("bots")) run_bots(network, flags.bots, json);
    if (is("find")) find_parties(network, json);
    if (is("map")) inspect_map(flags.map, json);
    if (is("pack")) pack_level(flags.pack, json);
    if (is("project")) make_project(flags.project, json);
    if (is("prove") && !prove_levels(flags.prove, json)) throw std::runtime_error("a level was not cleared");
    if (is("tables")) show_tables(flags.tables, json);
    if (is("dash")) play_dash(open_dash(flags.tables), flags.dash, json);
    if (is("games")) list_games(json);
    if (is("match")) play_match(flags.match, json);
    if (is("verify")) verify_replay(flags.replay, flags.tables.empty() ? nullptr : open_dash(flags.tables), json);
    if (is("props")) write_prop_files(flags.source_tree, json);
}

}  // namespace
}  // namespace piggyback::apps

int main(int argc, char** argv) {
    using namespace piggyback::apps;
    return run_program("piggyback-tool", [&] {
        if (const std::optional<ToolFlags> flags = parse_tool_flags(argc, argv)) run_command(*flags);
    });
}
