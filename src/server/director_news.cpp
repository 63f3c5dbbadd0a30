// What the Director sends to keep each guest up to date.
#include <algorithm>
#include <utility>

#include "director.hpp"

namespace piggyback::server {
namespace {

constexpr sim::Step kStepsBetweenParts = 10;

}  // namespace

/// Sends the next part of the recording. A newcomer is sent the backlog only as fast as it reads.
void Director::send_recording(Guest& guest) {
    const wire::Mark mark = field_.mark();
    if (std::exchange(guest.recording_sent.recording_id(), mark.recording_id()) != mark.recording_id())
        guest.recording_sent.event_count() = 0;
    const std::int64_t first = guest.recording_sent.event_count();
    const bool is_due = field_.world().step % kStepsBetweenParts == 0 || field_.world().cleared;
    if (first == mark.event_count() || !is_due || guest.outbox.is_busy()) return;
    guest.recording_sent.event_count() = std::min(mark.event_count(), first + wire::kEventsPerPart);
    const sim::Recording& recording = field_.recording();
    dispatcher_.send(guest, wire::RecordingPart{field_.scene().level,
                                                mark.recording_id(),
                                                first,
                                                recording.seed,
                                                {recording.events().begin() + first,
                                                 recording.events().begin() + guest.recording_sent.event_count()}});
}

void Director::tell(Guest& guest, const Voters& voters) {
    // Before the level, so that a new host never has a round without the standings that came before it.
    if (std::exchange(guest.standings, cups_.revision()) != cups_.revision() && cups_.revision() > 0)
        dispatcher_.send(guest, cups_.standings());
    if (guest.upload.serial != field_.scene().level) dispatcher_.send_level(guest, {field_.scene().level, packed_});
    send_recording(guest);
    wire::Status status{
        .hold = field_.hold(), .error = error_, .hosted = hosted_, .is_untimed = field_.has_left_out_a_leg()};
    if (poll_) status.vote = poll_->as_seen_by(guest.seats, voters);
    if (status != guest.status) dispatcher_.send(guest, guest.status = std::move(status));
}

}  // namespace piggyback::server
