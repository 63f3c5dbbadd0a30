#include <algorithm>
#include <cctype>
#include <sstream>
#include <utility>

#include "flags/shared.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

platform::Size parse_size(const std::string& text) {
    platform::Size size;
    char separator = 0;
    std::istringstream in(text);
    in >> size.w >> separator >> size.h;
    if (in.fail() || !in.eof() || std::tolower(separator) != 'x' || size.w < 160 || size.h < 90 ||
        std::max(size.w, size.h) > 8192) {
        throw CLI::ValidationError("--size", "expected WxH, from 160x90 to 8192x8192");
    }
    return size;
}

void add_link_flags(CLI::App& app, client::Impairment& link) {
    using std::chrono::milliseconds;
    const auto set_lag = [&link](int ms) { link.lag = milliseconds(ms); };
    const auto set_jitter = [&link](int ms) { link.jitter = milliseconds(ms); };
    const auto set_loss = [&link](double percent) { link.loss = percent / 100; };
    app.add_option_function<int>("--lag", set_lag, "Pretend: added round trip, in ms")->check(CLI::Range(0, 2000));
    app.add_option_function<int>("--jitter", set_jitter, "Pretend: random delay each way, in ms")
        ->check(CLI::Range(0, 1000));
    app.add_option_function<double>("--loss", set_loss, "Pretend: loss each way, in percent")
        ->check(CLI::Range(0.0, 100.0));
}

}  // namespace

std::optional<GameFlags> parse_game_flags(int argc, char** argv) {
    CLI::App app("A co-op platformer for people in one room.", "piggyback");
    GameFlags flags;
    game::Launch& launch = flags.launch;
    CLI::Option* host = app.add_flag("--host", launch.host, "Host a party at once");
    CLI::Option* connect = add_address_option(app, launch.connect)->excludes(host);
    CLI::Option* playtest = app.add_option("--playtest", launch.playtest, "Host, with this many joined windows")
                                ->check(CLI::Range(2, 8))
                                ->excludes(connect);
    CLI::Option* phones = app.add_flag("--phones", launch.phones, "Invite phones at once, and print their URL");
    app.add_option("--replay", flags.replay, "Watch this replay")
        ->type_name("FILE")
        ->excludes(host, connect, playtest, phones);
    app.add_option("--name", launch.name, "Your name")->check(is_text(wire::kNicknameLimit));
    app.add_option("--password", launch.password, "The password of the party to host or join");
    app.add_flag("--spectate", launch.spectate, "Watch without a character");
    const auto set_size = [&launch](const std::string& text) { launch.size = parse_size(text); };
    app.add_option_function<std::string>("--size", set_size, "The window's size")->type_name("WxH");
    app.add_option("--fps", launch.fps, "Frames a second, without vsync")->check(CLI::Range(10, 1000));
    add_link_flags(app, launch.impairment);
    add_server_flags(app, flags.server, flags.tables);
    app.add_option("FILE", launch.dropped, "A level to host or a replay to watch, as if dropped on the window")
        ->check(CLI::ExistingFile.description(""))
        ->excludes("--connect", "--replay", "--level");
    add_common_flags(app, flags);
    if (!parse(app, argc, argv)) return std::nullopt;
    if (!launch.dropped.empty() && (launch.host || launch.playtest > 0))
        flags.server.level = std::exchange(launch.dropped, {});
    if (launch.connect && !flags.server.level.empty()) {
        throw std::runtime_error("--level excludes --connect: the host picks the level");
    }
    if (launch.connect && !flags.server.playlist.empty()) {
        throw std::runtime_error("--playlist excludes --connect: the host picks the levels");
    }
    launch.level = flags.server.level;
    launch.host = launch.host || !launch.level.empty() || !flags.server.playlist.empty();
    return flags;
}

}  // namespace piggyback::apps
