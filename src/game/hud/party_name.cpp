#include "hud/hud.hpp"
#include "session/host_addresses.hpp"
#include "text/visible_text.hpp"

namespace piggyback::game {
namespace {

std::string playtest_line(const Strings& strings, const PlaytestInput& playtest) {
    if (playtest.recorder.state() == KeyRecorder::State::recording) return strings("playtest.recording");
    if (playtest.recorder.state() == KeyRecorder::State::looping) return strings("playtest.looping");
    return strings(playtest.mirror ? "playtest.mirroring" : "playtest.keys");
}

}  // namespace

void add_party_name(GameObject& hud, const Strings& strings, const Session& session, const PlaytestInput* playtest,
                    bool spectating) {
    GameObject& corner = add_anchored(hud, "party", {-1, -1}, {24, 34});
    auto& title = corner.add<Chip>("", TextStyle{20, kInk, 0, 330});
    auto& detail = corner.add_child("detail", {0, 37}).add<Chip>("", TextStyle{16, kInk, 0, 520}, kPaper);
    corner.add<EachFrame>([&strings, &session, &title, &detail, playtest, spectating,
                           host_addresses = HostAddresses()](double /*dt*/) mutable {
        const std::vector<wire::Address>& addresses = host_addresses.of(session);
        const wire::Roster& roster = session.client().roster();
        title.text = strings(roster.locked ? "hud.locked_party" : "hud.party",
                             visible_or(roster.party, session.address().text()), session.head_count());
        // A vote's card takes their place.
        for (Chip* chip : {&title, &detail})
            chip->set_enabled(!session.client().status().vote && mode_view(session.client()).shows_party_name);
        if (playtest != nullptr) {
            detail.text = playtest_line(strings, *playtest);
        } else if (!addresses.empty() && !session.client().showing().level.content) {
            detail.text = strings("hud.address", addresses.front().text());
        } else {
            detail.text = spectating ? strings("hud.watching") : "";
        }
    });
}

}  // namespace piggyback::game
