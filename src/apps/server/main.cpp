#include <spdlog/spdlog.h>

#include "common/levels.hpp"
#include "common/program.hpp"
#include "piggyback/net/system.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

int serve(CLI::App& app, const std::function<void()>& parse) {
    wire::PartySettings party{.name = "Piggyback party"};
    app.add_option("--name", party.name, "The party's name")->check(is_text(wire::kPartyNameLimit));
    app.add_option("--password", party.password, "Needed to join");
    ServerOptions options{.dedicated = true};
    std::string tables;
    add_server_flags(app, options, tables);
    CommonFlags common;
    add_common_flags(app, common);
    parse();

    options.dash = open_dash(tables);
    options.data_folder = common.data_dir;
    net::StopSignal stop;
    const auto hosting = LiveNetwork(common.loopback, options).host(party);
    for (const wire::Address& address : hosting->addresses()) {
        std::cout << "listening on " << address.host << ':' << address.port << '\n' << std::flush;
    }
    stop.wait();
    spdlog::info("stopping");
    return 0;
}

}  // namespace
}  // namespace piggyback::apps

int main(int argc, char** argv) {
    return piggyback::apps::run_program("piggyback-server", "Hosts a Piggyback party, with no window.", argc, argv,
                                        piggyback::apps::serve);
}
