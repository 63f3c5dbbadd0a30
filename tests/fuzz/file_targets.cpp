// The targets for what is read from files.
#include <array>
#include <fstream>
#include <sstream>

#include "fuzz/shared.hpp"
#include "piggyback/content/detail/draft_map.hpp"
#include "piggyback/content/detail/edit_history.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/content/detail/plain_tmx.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/content/runner.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/store/settings.hpp"
#include "piggyback/wire/messages.hpp"
#include "support/hand_zip.hpp"
#include "support/small_tables.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::fuzz {
namespace {

Verdict play_bundle(const content::Bundle& bundle) {
    try {
        const content::Level level = content::load_level(bundle);
        for (int leg = 0; leg <= std::min(sim::leg_count(level.rules), 2); ++leg)
            play_a_little(sim::begin_at_leg(level.rules, std::vector{1, 2}, leg), level.rules);
        if (content::fits_format_1(level)) content::in_format_1(level);
        return kAccepted;
    } catch (const content::BadMap&) {
        return kRefused;
    }
}

Verdict maps(const std::string& bytes) {
    return play_bundle({"map", {{"map", bytes}, {"a.gif", tests::small_picture(10)}}});
}

Samples map_files() {
    const std::string tiles =
        "<tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='1' columns='1'><image source='a.gif'/>"
        "<tile id='0'><objectgroup><object><polygon points='0,0 1,1 1,0'/></object></objectgroup></tile></tileset>"
        "<layer name='solid' width='2' height='1'><data encoding='base64'>AQAAAAEAAAA=</data></layer>";
    return {
        busy_map(), busy_map("2"),
        tests::small_map("Tiles", tests::tiled_prop("crate", {4, 9, 1, 1}, {{"need", "max(n - 1, 2)"}}), tiles),
        R"({"orientation":"orthogonal","infinite":true,"tilewidth":16,"tileheight":16,"properties":[{"name":"piggyback","value":1}],
            "tilesets":[{"firstgid":1,"image":"a.gif","tilewidth":1,"tileheight":1,"tilecount":1,"columns":1}],"layers":[{"type":"group",
            "layers":[{"type":"tilelayer","name":"solid","chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[1,1]}]},
            {"type":"objectgroup","objects":[{"id":1,"type":"spawn","x":1,"y":2,"gid":1,"rotation":90}]}]}]})"};
}

/// A map, a bar, and the body of an EDIT, which is made, undone, written and read again.
Verdict edits(const std::string& bytes) {
    const std::string stock = PIGGYBACK_TESTS_DIR "/../assets/levels";
    const std::size_t bar = std::min(bytes.find('|'), bytes.size());
    try {
        const sim::edit::Changes changes =
            wire::Format<wire::Edit>::unpack(wire::ByteView(bytes).substr(std::min(bar + 1, bytes.size()))).changes;
        const content::Bundle files{"map", {{"map", bytes.substr(0, bar)}, {"a.gif", tests::small_picture(10)}}};
        const content::DraftMap map(content::complete_level(files, stock).bundle);
        content::LevelDraft draft = map.draft();
        content::EditHistory history;
        history.note(draft, changes);
        for (const sim::edit::Change& change : changes) draft.apply(change);
        content::LevelDraft sent = map.draft();
        for (const sim::edit::Change& change : content::changes_between(sent, draft)) sent.apply(change);
        if (sent != draft) throw std::logic_error("a newcomer would get another draft");
        for (const sim::edit::Change& change : history.undo(sent)) sent.apply(change);
        if (sent != map.draft()) throw std::logic_error("an undo leaves another draft");
        map.lay_out(draft, 2);
        return play_bundle(content::DraftMap(map.build(draft, stock).bundle).files());
    } catch (const content::BadMap&) {
        return kRefused;
    } catch (const wire::Malformed&) {
        return "malformed";
    }
}

Samples edited_maps() {
    sim::edit::Changes changes = some_changes();
    changes.emplace_back(sim::edit::Paint{0, 0, 9, sim::edit::kGround});
    const std::string edit = "|" + wire::Format<wire::Edit>::pack({1, 1, changes});
    const std::string stock_map =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='100' tileheight='100'><tileset firstgid='1' "
        "source='tilesets/meadow.tsx'/><layer name='ground' width='2' height='1'><data "
        "encoding='csv'>2,25</data></layer>"
        "<group offsetx='5'><objectgroup><object id='2' template='templates/lift.tx' "
        "rotation='9'/></objectgroup></group></map>";
    return {busy_map() + edit, busy_map("2") + edit, map_files().at(2) + edit, stock_map + edit};
}

content::Level open_as_pack(const std::string& bytes) {
    return content::open_level_file(
        "a.piggy", "", [&](const std::string& /*path*/, std::size_t limit) { return bytes.substr(0, limit); });
}

/// A fuzzer cannot get past checksums, so what is no ZIP file is made one: names and contents, with bars between them.
Verdict packs(const std::string& bytes) {
    std::vector<tests::ZipEntry> entries;
    std::istringstream parts(bytes);
    for (tests::ZipEntry entry; std::getline(parts, entry.name, '|') && std::getline(parts, entry.bytes, '|');)
        entries.push_back(entry);
    try {
        const content::Level level = open_as_pack(content::is_pack(bytes) ? bytes : tests::hand_zip(entries));
        open_as_pack(content::write_pack(level.bundle));
        content::as_plain_tmx(level);
        return kAccepted;
    } catch (const content::BadMap&) {
        return kRefused;
    }
}

Samples pack_files() {
    Samples samples{"a/piggy.json|{\"version\":1,\"map\":\"m.tmx\",\"checksums\":{\"é\":\"0\"}}|a/m.tmx|" +
                    tests::small_map("Mine", "<object template='../k.tj'/>") +
                    R"(|k.tj|{"tileset":{"firstgid":1,"source":"t.tsx"},"object":{"gid":1}}|t.tsx|)"
                    R"({"tilewidth":1,"tileheight":1,"wangsets":[{"wangtiles":[{"wangid":[0]}]}]})"};
    for (const std::string& map : map_files()) {
        const std::string picture = tests::small_picture(10);
        samples.push_back(std::string("m.tmx|").append(map).append("|a.gif|").append(picture));
        samples.push_back(content::write_pack({"m.tmx", {{"m.tmx", map}, {"a.gif", picture}}}));
    }
    return samples;
}

/// The three files, with a bar between them.
Verdict tables(const std::string& bytes) {
    content::Bundle bundle;
    std::istringstream files(bytes);
    for (const char* name : {"stage.json", "item.json", "item_unlock.json"})
        std::getline(files, bundle.files[name], '|');
    return play_bundle(bundle);
}

Samples table_files() {
    auto files = tests::small_dash()->bundle.files;
    return {files["stage.json"] + "|" + files["item.json"] + "|" + files["item_unlock.json"]};
}

Verdict replays(const std::string& bytes) {
    try {
        content::high_score_of(content::verify(content::read_replay(bytes), {.most_work = 4000}));
        return kAccepted;
    } catch (const content::BadReplay& error) {
        return error.code;
    }
}

Samples replay_files() {
    using What = sim::RecordedEvent::What;
    sim::Recording recording{0,
                             200,
                             {{0, What::cast, 1},
                              {0, What::carry_over},
                              {1, What::join, 2},
                              {2, What::keys, 1, sim::kRight},
                              {11, What::drop_out, 2},
                              {12, What::come_back, 2},
                              {20, What::rewind, 0, 5},
                              {30, What::leave, 1},
                              {31, What::keys, 2, sim::kUp}}};
    const content::SharedLevel level = tests::small_level(tests::door_at_spawn());
    sim::Playback playback(level->rules, recording);
    while (!playback.world().cleared && playback.step()) {
    }
    recording.ticks = playback.tick();
    return {content::write_replay(content::run_dash(tests::small_dash(), 1, 500, 2).replay),
            content::write_replay(content::conclude("", level, recording, playback.world()).replay)};
}

Verdict settings(const std::string& bytes) {
    const tests::TempFolder folder;
    std::ofstream(folder.path / "settings.json", std::ios::binary) << bytes;
    store::SettingsFile file(folder.path);
    file.update([](store::Settings& changed) { changed.vsync = false; });
    return accepted_if(!file.take_trouble());
}

Samples settings_files() {
    return {
        R"({"version":1,"name":"미나","leftKeys":[4,7,44,26,22],"musicVolume":50,"vsync":true,"recentAddresses":["a"],"new":{}})"};
}

constexpr std::array<Target, 6> kFileTargets{{{"maps", maps, map_files},
                                              {"edits", edits, edited_maps},
                                              {"packs", packs, pack_files},
                                              {"tables", tables, table_files},
                                              {"replays", replays, replay_files},
                                              {"settings", settings, settings_files}}};

}  // namespace

std::span<const Target> file_targets() {
    return kFileTargets;
}

}  // namespace piggyback::fuzz
