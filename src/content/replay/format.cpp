#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "base64.hpp"
#include "mode_content.hpp"
#include "piggyback/content/replay.hpp"
#include "replay/json_fields.hpp"

namespace piggyback::content {
namespace {

using What = sim::RecordedEvent::What;
using Ordered = nlohmann::ordered_json;
using namespace replay_json;

constexpr int kVersion = 1;
constexpr std::size_t kLongestName = 64;

struct EventFormat {
    What what;
    std::string_view name;
    /// What follows the name: i for the id, v for the value, y for y, and n for the player's name.
    std::string_view fields;
};

constexpr std::array<EventFormat, 12> kEventFormats{{{What::keys, "keys", "iv"},
                                                     {What::name, "name", "in"},
                                                     {What::cast, "cast", "ivy"},
                                                     {What::begin, "begin", ""},
                                                     {What::carry_over, "carryOver", ""},
                                                     {What::join, "join", "i"},
                                                     {What::leave, "leave", "i"},
                                                     {What::drop_out, "dropOut", "i"},
                                                     {What::come_back, "comeBack", "i"},
                                                     {What::rewind, "rewind", "v"},
                                                     {What::retry, "retry", "iv"},
                                                     {What::go_to_leg, "goToLeg", "v"}}};

/// The field of an event that a letter other than n stands for.
auto& number_in(auto& event, char letter) {
    return letter == 'i' ? event.id : letter == 'v' ? event.value : event.y;
}

Ordered write_event(const sim::RecordedEvent& event) {
    const EventFormat& format = *std::ranges::find(kEventFormats, event.what, &EventFormat::what);
    Ordered entry = Ordered::array({event.tick, format.name});
    for (const char letter : format.fields) {
        letter == 'n' ? entry.push_back(event.name) : entry.push_back(number_in(event, letter));
    }
    return entry;
}

sim::RecordedEvent read_event(const Json& entry, std::size_t number) {
    const auto fail = [number] { damaged(fmt::format("event {} cannot be read", number)); };
    const auto integer = [&](std::size_t place) {
        const Json& value = entry[place];
        if (!value.is_number_integer() || std::abs(value.get<double>()) > std::numeric_limits<int>::max()) fail();
        return value.get<int>();
    };
    if (!entry.is_array() || entry.size() < 2 || !entry[1].is_string()) fail();
    const std::span formats(kEventFormats);
    const auto format = std::ranges::find(formats, entry[1].get_ref<const std::string&>(), &EventFormat::name);
    if (format == formats.end() || entry.size() != 2 + format->fields.size()) fail();
    sim::RecordedEvent event{integer(0), format->what};
    for (std::size_t place = 2; place < entry.size(); ++place) {
        const char letter = format->fields[place - 2];
        if (letter != 'n') {
            number_in(event, letter) = integer(place);
        } else {
            if (!entry[place].is_string()) fail();
            event.name = entry[place].get<std::string>();
            if (event.name.size() > kLongestName) fail();
        }
    }
    return event;
}

sim::Recording read_recording(const Json& json) {
    sim::Recording recording{field(json, "seed", &Json::is_number_unsigned).get<std::uint64_t>(), whole(json, "ticks")};
    const Json& events = field(json, "events", &Json::is_array);
    if (recording.ticks < 0) damaged("\"ticks\" is below 0");
    if (recording.ticks > sim::kMostTicks || events.size() > sim::kMostEvents) {
        throw BadReplay("too_long", fmt::format("it lasts over 24 hours, or has over {} events", sim::kMostEvents));
    }
    for (const Json& event : events) {
        const sim::Step before = recording.events().empty() ? 0 : recording.events().back().tick;
        const sim::Step tick = recording.events().emplace_back(read_event(event, recording.events().size() + 1)).tick;
        if (tick < before || tick > recording.ticks) {
            damaged(fmt::format("event {} is out of order, or after the end", recording.events().size()));
        }
    }
    return recording;
}

Level read_map_files(const Json& json, Replay& replay) {
    const Json& level = field(json, "level", &Json::is_object);
    const Json& files = field(level, "files", &Json::is_object);
    Bundle bundle{text(level, "map")};
    if (bundle.map.empty()) damaged("its level has no map");
    for (const auto& file : files.items()) bundle.files[file.key()] = from_base64(text(files, file.key().c_str()));
    replay.id = text(level, "id");
    return load_level(bundle);
}

void write_map_files(const Replay& replay, Ordered& json) {
    const Bundle& bundle = replay.level->bundle;
    json["level"] = {{"id", replay.id}, {"map", bundle.map}};
    for (const auto& [file, bytes] : bundle.files) json["level"]["files"][file] = to_base64(bytes);
}

void read_level(const Json& json, const sim::Mode& mode, int rules_version, Replay& replay) {
    const auto read = content_of(mode).replay.read;
    Level level = read != nullptr ? read(json, replay) : read_map_files(json, replay);
    if (&mode_of(level) != &mode) damaged("its level is of another mode");
    if (level.rules.rules_version > rules_version) damaged("its level needs newer rules than it states");
    level.rules.rules_version = rules_version;
    replay.level = std::make_shared<Level>(std::move(level));
}

}  // namespace

std::string write_replay(const Replay& replay) {
    const ClaimedResult& claim = replay.claim;
    const sim::Mode& mode = mode_of(*replay.level);
    Ordered json{{"version", kVersion}, {"rules", replay.level->rules.rules_version}, {"mode", mode.name}};
    const auto write = content_of(mode).replay.write;
    write != nullptr ? write(replay, json) : write_map_files(replay, json);
    json.update({{"steps", claim.steps},
                 {"hash", claim.hash},
                 {"seed", replay.recording.seed},
                 {"ticks", replay.recording.ticks}});
    Ordered& events = json["events"] = Ordered::array();
    for (const sim::RecordedEvent& event : replay.recording.events()) events.push_back(write_event(event));
    return json.dump(-1, ' ', false, Ordered::error_handler_t::replace) + "\n";
}

Replay read_replay(const std::string& text_of_file, bool only_dash) {
    if (text_of_file.size() > kLargestReplay) throw BadReplay("too_long", "it is larger than 48 MiB");
    try {
        const Json json = parse_json(text_of_file);
        if (whole(json, "version") > kVersion || whole(json, "rules") > sim::kRulesVersion) {
            throw BadReplay("newer", "it was made by a newer Piggyback. Update the game to play it");
        }
        if (whole(json, "version") < 1 || whole(json, "rules") < 1) damaged("there is no such version");
        Replay replay{.recording = read_recording(json), .claim = {whole(json, "steps"), text(json, "hash")}};
        const sim::Mode* mode = sim::find_mode(text(json, "mode"));
        if (mode == nullptr || !mode->is_recorded) damaged("there is no such mode");
        if (only_dash && !mode->is_scored) throw BadReplay("other_tables", "it is not a Dash run");
        read_level(json, *mode, static_cast<int>(whole(json, "rules")), replay);
        return replay;
    } catch (const BadMap& error) {
        damaged(error.what());
    }
}

Replay load_replay(const std::string& path) {
    try {
        return read_replay(read_from_disk(path, kLargestReplay + 1));
    } catch (const BadMap& error) {
        throw BadReplay("unreadable", error.what());
    }
}

}  // namespace piggyback::content
