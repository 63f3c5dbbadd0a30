#include "common/levels.hpp"
#include "common/process.hpp"
#include "common/program.hpp"
#include "failure.hpp"
#include "flags/flags.hpp"
#include "phone_gateway.hpp"
#include "piggyback/game/detail/quitting.hpp"

namespace piggyback::apps {
namespace {

std::shared_ptr<const content::Replay> open_replay(const std::string& file) {
    try {
        return std::make_shared<content::Replay>(content::load_replay(file));
    } catch (const content::BadReplay& error) {
        throw std::runtime_error(file + ": " + error.what());
    }
}

void play(int argc, char** argv, Audience& audience, std::shared_ptr<store::Writer>& writer) {
    std::optional<GameFlags> parsed = parse_game_flags(argc, argv);
    if (!parsed) return;
    GameFlags& flags = *parsed;
    game::Launch& launch = flags.launch;
    audience = {flags.data_dir, !launch.host && !launch.connect && launch.playtest == 0 && !flags.replay};
    if (flags.replay) launch.replay = open_replay(*flags.replay);
    launch.assets = asset_folder();
    launch.program = program_file();
    launch.data_folder = flags.data_dir;
    launch.writer = flags.server.writer = writer = std::make_shared<store::Writer>(flags.data_dir);
    launch.dash = flags.server.dash = open_dash(flags.tables);
    launch.phone_gateway = live_phone_gateway(launch.assets, flags.loopback, launch.phones);
    LiveNetwork network(flags.loopback, flags.server);
    game::run(launch, network);
    if (const std::optional<game::LastWords> words = game::save_before_quitting(launch)) {
        audience.last_words = words->box;
        throw std::runtime_error(words->line);
    }
}

}  // namespace
}  // namespace piggyback::apps

int main(int argc, char** argv) {
    using namespace piggyback::apps;
    Audience audience;
    // Outlives the box that asks for room on the disk, and tries a last time as it is destroyed.
    std::shared_ptr<piggyback::store::Writer> writer;
    const auto work = std::bind_front(play, argc, argv, std::ref(audience), std::ref(writer));
    return run_program("piggyback", work, [&](const Failure& failure) { tell(audience, failure); });
}
