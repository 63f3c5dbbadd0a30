#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "base64.hpp"
#include "document.hpp"
#include "piggyback/content/replay.hpp"
#include "piggyback/content/tables.hpp"

namespace piggyback::content {
namespace {

using What = sim::Deed::What;
using Ordered = nlohmann::ordered_json;

constexpr int kVersion = 1;
constexpr std::size_t kLongestName = 64;

/// In the order of Deed::What: its name, and which fields follow that.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kDeeds{{{"keys", "iv"},
                                                                                {"name", "in"},
                                                                                {"cast", "ivy"},
                                                                                {"begin", ""},
                                                                                {"carryOver", ""},
                                                                                {"join", "i"},
                                                                                {"leave", "i"},
                                                                                {"dropOut", "i"},
                                                                                {"comeBack", "i"},
                                                                                {"rewind", "v"}}};

Ordered write_deed(const sim::Deed& deed) {
    const auto [name, fields] = kDeeds.at(static_cast<std::size_t>(deed.what));
    Ordered event = Ordered::array({deed.tick, name});
    for (const char field : fields) {
        field == 'n' ? event.push_back(deed.name)
                     : event.push_back(field == 'i'   ? deed.id
                                       : field == 'v' ? deed.value
                                                      : deed.y);
    }
    return event;
}

Ordered write_counts(const Claim::Counts& counts, const char* what) {
    Ordered list = Ordered::array();
    for (const auto& [id, count] : counts) list.push_back({{"id", id}, {what, count}});
    return list;
}

[[noreturn]] void damaged(const std::string& cause) {
    throw BadReplay("damaged", "the file is damaged: " + cause);
}

const Json& field(const Json& object, const char* name, bool (Json::*is_right)() const noexcept) {
    const auto found = object.find(name);
    if (found == object.end()) damaged(fmt::format("\"{}\" is missing", name));
    if (!(*found.*is_right)()) damaged(fmt::format("\"{}\" has the wrong kind of value", name));
    return *found;
}

std::string text(const Json& object, const char* name) {
    return field(object, name, &Json::is_string).get<std::string>();
}

std::int64_t whole(const Json& object, const char* name) {
    return field(object, name, &Json::is_number_integer).get<std::int64_t>();
}

Claim::Counts read_counts(const Json& json, const char* name, const char* what) {
    Claim::Counts counts;
    for (const Json& entry : field(json, name, &Json::is_array)) {
        if (!counts.emplace(whole(entry, "id"), whole(entry, what)).second) {
            damaged(fmt::format("\"{}\" has an id twice", name));
        }
    }
    return counts;
}

sim::Deed read_deed(const Json& event, std::size_t number) {
    const auto fail = [number] { damaged(fmt::format("event {} cannot be read", number)); };
    const auto integer = [&](std::size_t place) {
        const Json& value = event[place];
        if (!value.is_number_integer() || std::abs(value.get<double>()) > std::numeric_limits<int>::max()) fail();
        return value.get<int>();
    };
    if (!event.is_array() || event.size() < 2 || !event[1].is_string()) fail();
    const auto& name = event[1].get_ref<const std::string&>();
    const auto* kind = std::ranges::find(kDeeds.data(), kDeeds.data() + kDeeds.size(), name,
                                         [](const auto& entry) { return entry.first; });
    if (kind == kDeeds.data() + kDeeds.size() || event.size() != 2 + kind->second.size()) fail();
    sim::Deed deed{integer(0), static_cast<What>(kind - kDeeds.data())};
    for (std::size_t place = 2; place < event.size(); ++place) {
        const char letter = kind->second[place - 2];
        if (letter != 'n') {
            (letter == 'i' ? deed.id : letter == 'v' ? deed.value : deed.y) = integer(place);
        } else {
            if (!event[place].is_string()) fail();
            deed.name = event[place].get<std::string>();
            if (deed.name.size() > kLongestName) fail();
        }
    }
    return deed;
}

sim::Recording read_recording(const Json& json) {
    sim::Recording recording{field(json, "seed", &Json::is_number_unsigned).get<std::uint64_t>(), whole(json, "ticks")};
    const Json& events = field(json, "events", &Json::is_array);
    if (recording.ticks < 0) damaged("\"ticks\" is below 0");
    if (recording.ticks > sim::kMostTicks || events.size() > sim::kMostDeeds) {
        throw BadReplay("too_long", fmt::format("it lasts over 24 hours, or has over {} events", sim::kMostDeeds));
    }
    for (const Json& event : events) {
        const sim::Step before = recording.deeds.empty() ? 0 : recording.deeds.back().tick;
        const sim::Step tick = recording.deeds.emplace_back(read_deed(event, recording.deeds.size() + 1)).tick;
        if (tick < before || tick > recording.ticks) {
            damaged(fmt::format("event {} is out of order, or after the end", recording.deeds.size()));
        }
    }
    return recording;
}

void read_dash(const Json& json, Replay& replay) {
    Bundle bundle;
    for (const auto& table : field(json, "tables", &Json::is_object).items()) {
        bundle.files[table.key() + ".json"] = table.value().dump();
    }
    replay.id = kDashId;
    replay.level = std::make_shared<Level>(load_level(bundle));
    replay.claim.score = field(json, "score", &Json::is_number).get<double>();
    replay.claim.stage = whole(json, "stage");
    replay.claim.steps_in_stages = read_counts(json, "stages", "steps");
    replay.claim.items = read_counts(json, "items", "count");
}

void read_level(const Json& json, Replay& replay) {
    const Json& level = field(json, "level", &Json::is_object);
    const Json& files = field(level, "files", &Json::is_object);
    Bundle bundle{text(level, "map")};
    if (bundle.map.empty()) damaged("its level has no map");
    for (const auto& file : files.items()) bundle.files[file.key()] = from_base64(text(files, file.key().c_str()));
    replay.id = text(level, "id");
    replay.level = std::make_shared<Level>(load_level(bundle));
}

}  // namespace

std::string write_replay(const Replay& replay) {
    const Claim& claim = replay.claim;
    const Bundle& bundle = replay.level->bundle;
    const bool is_dash = replay.level->is_dash();
    Ordered json{{"version", kVersion}, {"rules", sim::kRulesVersion}, {"mode", is_dash ? "dash" : "level"}};
    if (is_dash) {
        const bool is_whole = claim.score == std::floor(claim.score);
        json["score"] = is_whole ? Ordered(static_cast<std::int64_t>(claim.score)) : Ordered(claim.score);
        json["stage"] = claim.stage;
        json["stages"] = write_counts(claim.steps_in_stages, "steps");
        json["items"] = write_counts(claim.items, "count");
        for (const auto& [file, table] : bundle.files)
            json["tables"][file.substr(0, file.find('.'))] = Ordered::parse(table);
    } else {
        json["level"] = {{"id", replay.id}, {"map", bundle.map}};
        for (const auto& [file, bytes] : bundle.files) json["level"]["files"][file] = to_base64(bytes);
    }
    json.update({{"steps", claim.steps},
                 {"hash", claim.hash},
                 {"seed", replay.recording.seed},
                 {"ticks", replay.recording.ticks}});
    Ordered& events = json["events"] = Ordered::array();
    for (const sim::Deed& deed : replay.recording.deeds) events.push_back(write_deed(deed));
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
        const std::string mode = text(json, "mode");
        if (mode != "dash" && mode != "level") damaged("its mode is neither dash nor level");
        if (only_dash && mode != "dash") throw BadReplay("other_tables", "it is not a Dash run");
        mode == "dash" ? read_dash(json, replay) : read_level(json, replay);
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
