#include "session/efforts.hpp"

#include <algorithm>

#include "piggyback/content/detail/modes.hpp"

namespace piggyback::game {

void Efforts::update(const client::Client& client, const ShownNames& names) {
    const content::SharedLevel& level = client.showing().level.content;
    // A cup counts the feats of versus games.
    if (!client.view().cleared || !level || content::mode_of(*level).versus != nullptr) {
        counter_ = {};
        counted_ = {};
        last_.reset();
    } else if (!last_ && !counted_.valid()) {
        start(client);
    } else if (!last_ && counted_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish(counted_.get(), names);
    }
}

void Efforts::start(const client::Client& client) {
    if (!client.can_hand_over()) return;
    wire::HandoverSnapshot known = client.handover_snapshot();
    const client::SentLevel& shown = client.showing().level;
    // The last of the recording can come later than the last world.
    if (!known.snapshot.world.cleared || known.snapshot.scene.level != shown.serial) return;
    std::packaged_task<ByPlayer(std::stop_token)> count(
        [level = shown.content, recording = std::move(known.recording)](const std::stop_token& stop) {
            return sim::efforts_in(level->rules, recording, stop);
        });
    counted_ = count.get_future();
    counter_ = std::jthread(std::move(count));
}

void Efforts::finish(const ByPlayer& counted, const ShownNames& names) {
    std::vector<Person>& people = last_.emplace();
    for (const auto& [id, effort] : counted) {
        total_.add(effort);
        const std::string name = names.of(id);
        if (name.empty()) continue;
        auto person = std::ranges::find(people, name, &Person::name);
        if (person == people.end()) person = people.insert(person, {name, id});
        person->effort.add(effort);
    }
}

}  // namespace piggyback::game
