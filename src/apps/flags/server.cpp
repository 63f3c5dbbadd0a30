#include "flags/shared.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {

std::optional<ServerFlags> parse_server_flags(int argc, char** argv) {
    CLI::App app("Hosts a Piggyback party, with no window.", "piggyback-server");
    ServerFlags flags;
    app.add_option("--name", flags.party.name, "The party's name")->check(is_text(wire::kPartyNameLimit));
    app.add_option("--password", flags.party.password, "Needed to join");
    add_server_flags(app, flags.server, flags.tables);
    add_common_flags(app, flags);
    if (!parse(app, argc, argv)) return std::nullopt;
    return flags;
}

}  // namespace piggyback::apps
