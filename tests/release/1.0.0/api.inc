// Made by scripts/pin_api.py from a release's headers. It never changes.
#include "piggyback/client/bot.hpp"
#include "piggyback/client/client.hpp"
#include "piggyback/client/link.hpp"
#include "piggyback/client/network.hpp"
#include "piggyback/client/news.hpp"
#include "piggyback/client/view.hpp"
#include "piggyback/client/visit.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/content/map.hpp"
#include "piggyback/content/plan.hpp"
#include "piggyback/content/replay.hpp"
#include "piggyback/content/runner.hpp"
#include "piggyback/content/stamps.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/game/run.hpp"
#include "piggyback/net/beacon.hpp"
#include "piggyback/net/dialer.hpp"
#include "piggyback/net/finder.hpp"
#include "piggyback/net/listener.hpp"
#include "piggyback/net/system.hpp"
#include "piggyback/platform/audio.hpp"
#include "piggyback/platform/events.hpp"
#include "piggyback/platform/image.hpp"
#include "piggyback/platform/system.hpp"
#include "piggyback/platform/typeface.hpp"
#include "piggyback/platform/window.hpp"
#include "piggyback/scene/game.hpp"
#include "piggyback/scene/geometry.hpp"
#include "piggyback/scene/object.hpp"
#include "piggyback/server/server.hpp"
#include "piggyback/sim/dash.hpp"
#include "piggyback/sim/high_score.hpp"
#include "piggyback/sim/keys.hpp"
#include "piggyback/sim/level.hpp"
#include "piggyback/sim/props.hpp"
#include "piggyback/sim/recorder.hpp"
#include "piggyback/sim/recording.hpp"
#include "piggyback/sim/tables.hpp"
#include "piggyback/sim/units.hpp"
#include "piggyback/sim/world.hpp"
#include "piggyback/store/file_lock.hpp"
#include "piggyback/store/folder.hpp"
#include "piggyback/store/records.hpp"
#include "piggyback/store/scores.hpp"
#include "piggyback/store/settings.hpp"
#include "piggyback/wire/address.hpp"
#include "piggyback/wire/basics.hpp"
#include "piggyback/wire/discovery.hpp"
#include "piggyback/wire/ends.hpp"
#include "piggyback/wire/frames.hpp"
#include "piggyback/wire/legacy.hpp"
#include "piggyback/wire/levels.hpp"
#include "piggyback/wire/messages.hpp"
#include "piggyback/wire/packets.hpp"
#include "piggyback/wire/records.hpp"
#include "piggyback/wire/succession.hpp"
#include "piggyback/wire/text.hpp"
namespace piggyback {
namespace sim {
ALIAS(Length, std::int32_t)
ALIAS(Step, std::int64_t)
ALIAS(PlayerId, std::int32_t)
ALIAS(BodyId, std::int32_t)
VALUE(kPixel, const Length)
VALUE(kBodyPixels, const int)
VALUE(kBodySize, const Length)
VALUE(kStepTime, const std::chrono::milliseconds)
VALUE(kStepsInSecond, const int)
VALUE(kMaxPlayers, const int)
VALUE(kFirstProp, const BodyId)
FUNCTION(to_pixels, double (Length))
FUNCTION(to_seconds, double (Step))
CLASS(Box, Box)
FIELD_ORDER(Box, SET(left), SET(bottom), SET(right), SET(top))
VALUE(Box::left, Length)
VALUE(Box::bottom, Length)
VALUE(Box::right, Length)
VALUE(Box::top, Length)
METHOD(Box, shares_columns, bool (const Box &) const)
METHOD(Box, shares_rows, bool (const Box &) const)
METHOD(Box, overlaps, bool (const Box &) const)
METHOD(Box, moved, Box (Length, Length) const)
METHOD(Box, grown, Box (Length, Length) const)
METHOD(Box, middle_x, Length () const)
METHOD(Box, middle_y, Length () const)
METHOD(Box, is_empty, bool () const)
END_CLASS
}
namespace sim {
ALIAS(Keys, std::uint8_t)
VALUE(kLeft, const Keys)
VALUE(kRight, const Keys)
VALUE(kJump, const Keys)
VALUE(kUp, const Keys)
VALUE(kDown, const Keys)
VALUE(kKeyCount, const int)
VALUE(kKeysLast, const std::chrono::milliseconds)
FUNCTION(direction, int (Keys))
VALUE(kCouchSlots, const int)
ALIAS(CouchKeys, std::array<Keys, kCouchSlots>)
CLASS(KeyChange, KeyChange)
FIELD_ORDER(KeyChange, SET(serial), SET(step), SET(keys))
VALUE(KeyChange::serial, std::int64_t)
VALUE(KeyChange::step, Step)
VALUE(KeyChange::keys, CouchKeys)
END_CLASS
CLASS(KeyCursor, KeyCursor)
FIELD_ORDER(KeyCursor, SET(serial), SET(held))
VALUE(KeyCursor::serial, std::int64_t)
VALUE(KeyCursor::held, CouchKeys)
METHOD(KeyCursor, advance, void (std::span<const KeyChange>, Step))
END_CLASS
}
namespace wire {
ALIAS(Bytes, std::string)
ALIAS(ByteView, std::string_view)
ALIAS(Time, std::chrono::microseconds)
VALUE(kNever, const Time)
VALUE(kFirstPort, const std::uint16_t)
VALUE(kLastPort, const std::uint16_t)
VALUE(kNativeVersion, const int)
VALUE(kSilenceLimit, const std::chrono::seconds)
VALUE(kDropOutTime, const std::chrono::milliseconds)
VALUE(kOversleep, const std::chrono::milliseconds)
VALUE(kPlainPeriod, const std::chrono::milliseconds)
CLASS(Malformed, Malformed)
END_CLASS
}
namespace client {
CLASS(Bot, Bot)
CONSTRUCTOR(Bot, void (std::uint32_t))
METHOD(Bot, keys, sim::Keys (wire::Time))
END_CLASS
}
namespace content {
CLASS(Point, Point)
FIELD_ORDER(Point, SET(x), SET(y))
VALUE(Point::x, double)
VALUE(Point::y, double)
END_CLASS
CLASS(Area, Area)
FIELD_ORDER(Area, SET(x), SET(y), SET(w), SET(h))
VALUE(Area::x, int)
VALUE(Area::y, int)
VALUE(Area::w, int)
VALUE(Area::h, int)
END_CLASS
ALIAS(Tint, std::array<double, 4>)
ALIAS(Properties, std::map<std::string, std::string>)
CLASS(Cell, Cell)
FIELD_ORDER(Cell, SET(bits))
VALUE(Cell::bits, std::uint32_t)
VALUE(Cell::kGidBits, const std::uint32_t)
METHOD(Cell, gid, std::uint32_t () const)
METHOD(Cell, flips_x, bool () const)
METHOD(Cell, flips_y, bool () const)
METHOD(Cell, flips_diagonally, bool () const)
END_CLASS
CLASS(Picture, Picture)
FIELD_ORDER(Picture, SET(path), SET(bytes), SET(width), SET(height), SET(clear_colour))
VALUE(Picture::path, std::string)
VALUE(Picture::bytes, std::string)
VALUE(Picture::width, int)
VALUE(Picture::height, int)
VALUE(Picture::clear_colour, std::optional<std::uint32_t>)
END_CLASS
CLASS(Object, Object)
FIELD_ORDER(Object, SET(id), SET(name), SET(kind), SET(shape), SET(position), SET(size), SET(rotation), SET(visible), SET(cell), SET(points), SET(properties))
ENUMERATOR(Object::Shape::rectangle, 0)
ENUMERATOR(Object::Shape::ellipse, 1)
ENUMERATOR(Object::Shape::point, 2)
ENUMERATOR(Object::Shape::polygon, 3)
ENUMERATOR(Object::Shape::polyline, 4)
ENUMERATOR(Object::Shape::text, 5)
ENUMERATOR(Object::Shape::tile, 6)
VALUE(Object::id, int)
VALUE(Object::name, std::string)
VALUE(Object::kind, std::string)
VALUE(Object::shape, Shape)
VALUE(Object::position, Point)
VALUE(Object::size, Point)
VALUE(Object::rotation, double)
VALUE(Object::visible, bool)
VALUE(Object::cell, Cell)
VALUE(Object::points, std::vector<Point>)
VALUE(Object::properties, Properties)
END_CLASS
CLASS(Tile, Tile)
FIELD_ORDER(Tile, SET(picture), SET(source), SET(offset), SET(alignment), SET(fits_grid), SET(kind), SET(properties), SET(collision_shapes))
VALUE(Tile::picture, std::size_t)
VALUE(Tile::source, Area)
VALUE(Tile::offset, Point)
VALUE(Tile::alignment, Point)
VALUE(Tile::fits_grid, bool)
VALUE(Tile::kind, std::string)
VALUE(Tile::properties, Properties)
VALUE(Tile::collision_shapes, std::vector<Object>)
END_CLASS
CLASS(Chunk, Chunk)
FIELD_ORDER(Chunk, SET(area), SET(cells))
VALUE(Chunk::area, Area)
VALUE(Chunk::cells, std::vector<Cell>)
END_CLASS
CLASS(Layer, Layer)
FIELD_ORDER(Layer, SET(kind), SET(name), SET(offset), SET(visible), SET(tint), SET(properties), SET(chunks), SET(objects), SET(picture), SET(repeats_x), SET(repeats_y))
ENUMERATOR(Layer::Kind::tiles, 0)
ENUMERATOR(Layer::Kind::objects, 1)
ENUMERATOR(Layer::Kind::picture, 2)
VALUE(Layer::kind, Kind)
VALUE(Layer::name, std::string)
VALUE(Layer::offset, Point)
VALUE(Layer::visible, bool)
VALUE(Layer::tint, Tint)
VALUE(Layer::properties, Properties)
VALUE(Layer::chunks, std::vector<Chunk>)
VALUE(Layer::objects, std::vector<Object>)
VALUE(Layer::picture, std::optional<std::size_t>)
VALUE(Layer::repeats_x, bool)
VALUE(Layer::repeats_y, bool)
END_CLASS
CLASS(Map, Map)
FIELD_ORDER(Map, SET(cell_width), SET(cell_height), SET(area), SET(draws_leftward), SET(draws_upward), SET(background), SET(properties), SET(pictures), SET(tiles), SET(layers), SET(problems))
VALUE(Map::cell_width, int)
VALUE(Map::cell_height, int)
VALUE(Map::area, Area)
VALUE(Map::draws_leftward, bool)
VALUE(Map::draws_upward, bool)
VALUE(Map::background, std::optional<Tint>)
VALUE(Map::properties, Properties)
VALUE(Map::pictures, std::vector<Picture>)
VALUE(Map::tiles, std::map<std::uint32_t, Tile>)
VALUE(Map::layers, std::vector<Layer>)
VALUE(Map::problems, std::vector<std::string>)
METHOD(Map, tile, const Tile *(Cell) const)
END_CLASS
CLASS(BadMap, BadMap)
END_CLASS
ALIAS(ReadFile, std::function<std::string (const std::string &, std::size_t)>)
FUNCTION(read_from_disk, std::string (const std::string &, std::size_t))
FUNCTION(read_map, Map (const std::string &, const ReadFile &))
}
namespace sim {
ENUMERATOR(Kind::key, 0)
ENUMERATOR(Kind::shield, 1)
ENUMERATOR(Kind::door, 2)
ENUMERATOR(Kind::checkpoint, 3)
ENUMERATOR(Kind::plate, 4)
ENUMERATOR(Kind::coin, 5)
ENUMERATOR(Kind::timer, 6)
ENUMERATOR(Kind::gate, 7)
ENUMERATOR(Kind::bridge, 8)
ENUMERATOR(Kind::lift, 9)
ENUMERATOR(Kind::platform, 10)
ENUMERATOR(Kind::block, 11)
ENUMERATOR(Kind::crate, 12)
ENUMERATOR(Kind::spring, 13)
ENUMERATOR(Kind::fan, 14)
ENUMERATOR(Kind::ladder, 15)
ENUMERATOR(Kind::pool, 16)
ENUMERATOR(Kind::rope, 17)
ENUMERATOR(Kind::spikes, 18)
ENUMERATOR(Kind::beam, 19)
ENUMERATOR(Kind::light, 20)
ENUMERATOR(Side::left, 0)
ENUMERATOR(Side::right, 1)
ENUMERATOR(Side::up, 2)
ENUMERATOR(Side::down, 3)
ENUMERATOR(Latch::hold, 0)
ENUMERATOR(Latch::toggle, 1)
ENUMERATOR(Latch::once, 2)
VALUE(kMostProps, const int)
VALUE(kTopSpeed, const Length)
CLASS(Prop, Prop)
FIELD_ORDER(Prop, SET(kind), SET(present), SET(box), SET(facing), SET(need), SET(owner), SET(latch), SET(one_way), SET(travel_x), SET(travel_y), SET(speed), SET(rope_length), SET(duration), SET(sources), SET(signals), SET(inverted), SET(time_on), SET(time_off), SET(phase))
VALUE(Prop::kind, Kind)
VALUE(Prop::present, bool)
VALUE(Prop::box, Box)
VALUE(Prop::facing, Side)
VALUE(Prop::need, int)
VALUE(Prop::owner, int)
VALUE(Prop::latch, Latch)
VALUE(Prop::one_way, bool)
VALUE(Prop::travel_x, Length)
VALUE(Prop::travel_y, Length)
VALUE(Prop::speed, Length)
VALUE(Prop::rope_length, Length)
VALUE(Prop::duration, int)
VALUE(Prop::sources, std::vector<int>)
VALUE(Prop::signals, int)
VALUE(Prop::inverted, bool)
VALUE(Prop::time_on, int)
VALUE(Prop::time_off, int)
VALUE(Prop::phase, int)
END_CLASS
CLASS(PropState, PropState)
FIELD_ORDER(PropState, SET(x), SET(y), SET(vy), SET(carrier), SET(progress), SET(countdown), SET(count), SET(on))
VALUE(PropState::x, Length)
VALUE(PropState::y, Length)
VALUE(PropState::vy, Length)
VALUE(PropState::carrier, BodyId)
VALUE(PropState::progress, Length)
VALUE(PropState::countdown, std::int32_t)
VALUE(PropState::count, std::int32_t)
VALUE(PropState::on, bool)
END_CLASS
FUNCTION(box_of, Box (const Prop &, const PropState &))
FUNCTION(steps_to_turn, int (const Prop &, Step))
}
namespace sim {
ALIAS(Score, std::int64_t)
VALUE(kPoint, const Score)
VALUE(kTopScore, const Score)
VALUE(kMostTableRows, const int)
FUNCTION(to_points, double (Score))
CLASS(Item, Item)
FIELD_ORDER(Item, SET(id), SET(score))
VALUE(Item::id, std::int64_t)
VALUE(Item::score, Score)
END_CLASS
CLASS(DashStage, DashStage)
FIELD_ORDER(DashStage, SET(id), SET(from), SET(per_step), SET(items))
VALUE(DashStage::id, std::int64_t)
VALUE(DashStage::from, Score)
VALUE(DashStage::per_step, Score)
VALUE(DashStage::items, std::vector<int>)
METHOD(DashStage, per_second, Score () const)
END_CLASS
CLASS(Tables, Tables)
FIELD_ORDER(Tables, SET(stages), SET(items))
VALUE(Tables::stages, std::vector<DashStage>)
VALUE(Tables::items, std::vector<Item>)
END_CLASS
CLASS(Tally, Tally)
FIELD_ORDER(Tally, SET(score), SET(steps), SET(taken))
VALUE(Tally::score, Score)
VALUE(Tally::steps, std::vector<Step>)
VALUE(Tally::taken, std::vector<std::int64_t>)
METHOD(Tally, stage, int () const)
METHOD(Tally, add_step, void (const Tables &))
METHOD(Tally, add_item, void (const Tables &, int))
END_CLASS
}
namespace sim {
VALUE(kSmallestParty, const int)
VALUE(kLargestParty, const int)
CLASS(Ground, Ground)
VALUE(Ground::kCell, const Length)
CONSTRUCTOR(Ground, void (const std::vector<Box> &))
METHOD(Ground, overlaps, bool (const Box &) const)
END_CLASS
CLASS(Level, Level)
FIELD_ORDER(Level, SET(view), SET(ground), SET(spawn), SET(layouts), SET(tables))
VALUE(Level::view, Box)
VALUE(Level::ground, Ground)
VALUE(Level::spawn, Box)
VALUE(Level::layouts, std::array<std::vector<Prop>, kLargestParty - kSmallestParty + 1>)
VALUE(Level::tables, std::optional<Tables>)
METHOD(Level, props, const std::vector<Prop> &(std::size_t) const)
END_CLASS
FUNCTION(playground, Level ())
FUNCTION(dash_level, Level (Tables))
}
namespace content {
CLASS(Bundle, Bundle)
FIELD_ORDER(Bundle, SET(map), SET(files))
VALUE(Bundle::map, std::string)
VALUE(Bundle::files, std::map<std::string, std::string>)
END_CLASS
CLASS(Level, Level)
FIELD_ORDER(Level, SET(bundle), SET(map), SET(rules), SET(scale), SET(prop_objects), SET(prop_names), SET(is_foreign), SET(look), SET(plan), SET(problems))
VALUE(Level::bundle, Bundle)
VALUE(Level::map, Map)
VALUE(Level::rules, sim::Level)
VALUE(Level::scale, double)
VALUE(Level::prop_objects, std::vector<int>)
VALUE(Level::prop_names, std::vector<std::string>)
VALUE(Level::is_foreign, bool)
VALUE(Level::look, std::string)
VALUE(Level::plan, std::string)
VALUE(Level::problems, std::vector<std::string>)
METHOD(Level, is_dash, bool () const)
METHOD(Level, title, std::string (const std::string &) const)
END_CLASS
ALIAS(SharedLevel, std::shared_ptr<const Level>)
FUNCTION(load_level, Level (const std::string &, const ReadFile &))
FUNCTION(load_level, Level (const Bundle &))
FUNCTION(is_game_class, bool (const std::string &))
FUNCTION(campaign_ids, std::vector<std::string> (const std::string &))
FUNCTION(campaign_path, std::string (const std::string &, const std::string &))
}
namespace sim {
VALUE(kBoardSize, const int)
VALUE(kNamesOnBoard, const int)
CLASS(HighScore, HighScore)
FIELD_ORDER(HighScore, SET(id), SET(score), SET(stage), SET(steps), SET(players), SET(names))
VALUE(HighScore::id, std::int64_t)
VALUE(HighScore::score, Score)
VALUE(HighScore::stage, int)
VALUE(HighScore::steps, Step)
VALUE(HighScore::players, int)
VALUE(HighScore::names, std::string)
END_CLASS
}
namespace sim {
CLASS(Dash, Dash)
FIELD_ORDER(Dash, SET(seed), SET(distance), SET(beat), SET(beat_start), SET(eaten), SET(returns), SET(tally))
VALUE(Dash::seed, std::uint32_t)
VALUE(Dash::distance, std::int64_t)
VALUE(Dash::beat, std::int64_t)
VALUE(Dash::beat_start, std::int64_t)
VALUE(Dash::eaten, std::uint64_t)
VALUE(Dash::returns, std::uint8_t)
VALUE(Dash::tally, Tally)
END_CLASS
CLASS(Thing, Thing)
FIELD_ORDER(Thing, SET(what), SET(box), SET(roll), SET(slot), SET(eaten))
ENUMERATOR(Thing::What::bramble, 0)
ENUMERATOR(Thing::What::thistle, 1)
ENUMERATOR(Thing::What::brook, 2)
ENUMERATOR(Thing::What::wasps, 3)
ENUMERATOR(Thing::What::treat, 4)
ENUMERATOR(Thing::What::prize, 5)
VALUE(Thing::what, What)
VALUE(Thing::box, Box)
VALUE(Thing::roll, std::uint32_t)
VALUE(Thing::slot, int)
VALUE(Thing::eaten, bool)
METHOD(Thing, is_hazard, bool () const)
END_CLASS
FUNCTION(dash_speed, Length (std::int64_t))
FUNCTION(things_in_sight, std::vector<Thing> (const Dash &))
FUNCTION(item_of, std::optional<int> (const Thing &, const Tables &, int))
}
namespace sim {
VALUE(kRulesVersion, const int)
VALUE(kWalkSpeed, const Length)
VALUE(kJumpSpeed, const Length)
VALUE(kGravity, const Length)
ENUMERATOR(Leap::none, 0)
ENUMERATOR(Leap::held, 1)
ENUMERATOR(Leap::cut, 2)
ENUMERATOR(Presence::here, 0)
ENUMERATOR(Presence::out, 1)
ENUMERATOR(Presence::indoors, 2)
VALUE(kStepsOut, const std::uint8_t)
CLASS(Player, Player)
FIELD_ORDER(Player, SET(id), SET(x), SET(y), SET(vy), SET(supported), SET(carrier), SET(facing_left), SET(held), SET(leap), SET(coyote), SET(jump_buffer), SET(presence), SET(return_in), SET(climbing), SET(tether), SET(checkpoint), SET(safe_for))
VALUE(Player::id, PlayerId)
VALUE(Player::x, Length)
VALUE(Player::y, Length)
VALUE(Player::vy, Length)
VALUE(Player::supported, bool)
VALUE(Player::carrier, BodyId)
VALUE(Player::facing_left, bool)
VALUE(Player::held, Keys)
VALUE(Player::leap, Leap)
VALUE(Player::coyote, std::uint8_t)
VALUE(Player::jump_buffer, std::uint8_t)
VALUE(Player::presence, Presence)
VALUE(Player::return_in, std::uint8_t)
VALUE(Player::climbing, bool)
VALUE(Player::tether, PlayerId)
VALUE(Player::checkpoint, BodyId)
VALUE(Player::safe_for, std::uint8_t)
METHOD(Player, box, Box () const)
END_CLASS
CLASS(World, World)
FIELD_ORDER(World, SET(step), SET(players), SET(props), SET(clock), SET(paused), SET(cleared), SET(bubbles), SET(dash))
VALUE(World::step, Step)
VALUE(World::players, std::vector<Player>)
VALUE(World::props, std::vector<PropState>)
VALUE(World::clock, Step)
VALUE(World::paused, bool)
VALUE(World::cleared, bool)
VALUE(World::bubbles, std::vector<Player>)
VALUE(World::dash, std::optional<Dash>)
METHOD(World, find, const Player *(PlayerId) const)
METHOD(World, find_bubble, const Player *(PlayerId) const)
END_CLASS
ALIAS(Inputs, std::array<Keys, kMaxPlayers + 1>)
FUNCTION(step, void (World &, const Level &, const Inputs &))
FUNCTION(begin, World (const Level &, std::span<const PlayerId>, std::uint64_t))
FUNCTION(join, void (World &, const Level &, PlayerId, std::uint32_t))
FUNCTION(leave, void (World &, const Level &, PlayerId))
FUNCTION(drop_out, void (World &, const Level &, PlayerId))
FUNCTION(come_back, void (World &, const Level &, PlayerId))
FUNCTION(carry_over, void (World &, const Level &))
FUNCTION(is_active, bool (const World &, const Level &, int))
FUNCTION(ray_of, Box (const World &, const Level &, int))
FUNCTION(owner_of, PlayerId (const World &, const Prop &))
FUNCTION(belongs_to, bool (const World &, const Level &))
FUNCTION(hash, std::uint64_t (const World &))
}
namespace sim {
VALUE(kMostDeeds, const std::size_t)
VALUE(kMostTicks, const Step)
CLASS(Deed, Deed)
FIELD_ORDER(Deed, SET(tick), SET(what), SET(id), SET(value), SET(y), SET(name))
ENUMERATOR(Deed::What::keys, 0)
ENUMERATOR(Deed::What::name, 1)
ENUMERATOR(Deed::What::cast, 2)
ENUMERATOR(Deed::What::begin, 3)
ENUMERATOR(Deed::What::carry_over, 4)
ENUMERATOR(Deed::What::join, 5)
ENUMERATOR(Deed::What::leave, 6)
ENUMERATOR(Deed::What::drop_out, 7)
ENUMERATOR(Deed::What::come_back, 8)
ENUMERATOR(Deed::What::rewind, 9)
VALUE(Deed::tick, Step)
VALUE(Deed::what, What)
VALUE(Deed::id, PlayerId)
VALUE(Deed::value, std::int32_t)
VALUE(Deed::y, Length)
VALUE(Deed::name, std::string)
END_CLASS
CLASS(Recording, Recording)
FIELD_ORDER(Recording, SET(seed), SET(ticks), SET(deeds))
VALUE(Recording::seed, std::uint64_t)
VALUE(Recording::ticks, Step)
VALUE(Recording::deeds, std::vector<Deed>)
METHOD(Recording, is_full, bool () const)
END_CLASS
FUNCTION(perform, bool (World &, const Level &, const Deed &, std::uint64_t))
CLASS(Playback, Playback)
CONSTRUCTOR(Playback, void (const Level &, const Recording &))
METHOD(Playback, step, bool ())
METHOD(Playback, skip_toward, void (Step))
METHOD(Playback, world, const World &() const)
METHOD(Playback, tick, Step () const)
METHOD(Playback, name_of, std::string (PlayerId) const)
METHOD(Playback, impossible, const Deed *() const)
END_CLASS
}
namespace content {
VALUE(kLargestReplay, const std::size_t)
CLASS(Claim, Claim)
FIELD_ORDER(Claim, SET(steps), SET(hash), SET(score), SET(stage), SET(steps_in_stages), SET(items))
ALIAS(Claim::Counts, std::map<std::int64_t, std::int64_t>)
VALUE(Claim::steps, sim::Step)
VALUE(Claim::hash, std::string)
VALUE(Claim::score, double)
VALUE(Claim::stage, std::int64_t)
VALUE(Claim::steps_in_stages, Counts)
VALUE(Claim::items, Counts)
END_CLASS
CLASS(Replay, Replay)
FIELD_ORDER(Replay, SET(id), SET(level), SET(recording), SET(claim))
VALUE(Replay::id, std::string)
VALUE(Replay::level, SharedLevel)
VALUE(Replay::recording, sim::Recording)
VALUE(Replay::claim, Claim)
END_CLASS
CLASS(Played, Played)
FIELD_ORDER(Played, SET(replay), SET(world))
VALUE(Played::replay, Replay)
VALUE(Played::world, sim::World)
END_CLASS
FUNCTION(conclude, Played (std::string, SharedLevel, sim::Recording, sim::World))
CLASS(BadReplay, BadReplay)
CONSTRUCTOR(BadReplay, void (std::string, const std::string &))
VALUE(BadReplay::code, std::string)
END_CLASS
FUNCTION(write_replay, std::string (const Replay &))
FUNCTION(read_replay, Replay (const std::string &, bool))
FUNCTION(load_replay, Replay (const std::string &))
CLASS(Checks, Checks)
FIELD_ORDER(Checks, SET(dash), SET(most_work), SET(is_called_off))
VALUE(Checks::dash, SharedLevel)
VALUE(Checks::most_work, std::int64_t)
VALUE(Checks::is_called_off, std::function<bool ()>)
END_CLASS
FUNCTION(verify, Played (Replay, const Checks &))
FUNCTION(run_key, std::string (const Played &))
FUNCTION(high_score_of, sim::HighScore (const Played &))
}
namespace wire {
VALUE(kBodyLimitBeforeLogin, const std::size_t)
VALUE(kBodyLimitAfterLogin, const std::size_t)
VALUE(kBodyLimitFromServer, const std::size_t)
CLASS(Frame, Frame)
FIELD_ORDER(Frame, SET(type), SET(body))
VALUE(Frame::type, std::int32_t)
VALUE(Frame::body, ByteView)
END_CLASS
FUNCTION(encode_frame, Bytes (const Frame &))
CLASS(FrameReader, FrameReader)
METHOD(FrameReader, feed, void (ByteView))
METHOD(FrameReader, next, std::optional<Frame> (std::size_t))
METHOD(FrameReader, has_leftovers, bool () const)
END_CLASS
}
namespace wire {
ALIAS(LevelSerial, std::int32_t)
VALUE(kPackedLevelLimit, const std::size_t)
CLASS(LevelFiles, LevelFiles)
FIELD_ORDER(LevelFiles, SET(id), SET(map), SET(files))
VALUE(LevelFiles::id, std::string)
VALUE(LevelFiles::map, std::string)
VALUE(LevelFiles::files, std::map<std::string, std::string>)
END_CLASS
FUNCTION(pack_level, Bytes (const LevelFiles &))
FUNCTION(unpack_level, LevelFiles (ByteView))
CLASS(LevelPart, LevelPart)
FIELD_ORDER(LevelPart, SET(serial), SET(total), SET(bytes))
VALUE(LevelPart::serial, LevelSerial)
VALUE(LevelPart::total, std::size_t)
VALUE(LevelPart::bytes, Bytes)
END_CLASS
ENUMERATOR(Motion::rewind, 0)
ENUMERATOR(Motion::pause, 1)
ENUMERATOR(Motion::resume, 2)
ENUMERATOR(Motion::restart, 3)
ENUMERATOR(Motion::skip, 4)
ENUMERATOR(Motion::hint, 5)
ENUMERATOR(Motion::level, 6)
CLASS(Proposal, Proposal)
FIELD_ORDER(Proposal, SET(motion), SET(level))
VALUE(Proposal::motion, Motion)
VALUE(Proposal::level, std::string)
END_CLASS
CLASS(Ballot, Ballot)
FIELD_ORDER(Ballot, SET(yes))
VALUE(Ballot::yes, bool)
END_CLASS
CLASS(Vote, Vote)
FIELD_ORDER(Vote, SET(proposal), SET(nickname), SET(yes), SET(no), SET(voters), SET(began), SET(ends), SET(asked))
VALUE(Vote::proposal, Proposal)
VALUE(Vote::nickname, std::string)
VALUE(Vote::yes, int)
VALUE(Vote::no, int)
VALUE(Vote::voters, int)
VALUE(Vote::began, sim::Step)
VALUE(Vote::ends, sim::Step)
VALUE(Vote::asked, bool)
END_CLASS
ENUMERATOR(Hold::none, 0)
ENUMERATOR(Hold::pause, 1)
ENUMERATOR(Hold::hint, 2)
ENUMERATOR(Hold::ready, 3)
CLASS(Status, Status)
FIELD_ORDER(Status, SET(hold), SET(vote), SET(error), SET(hosted))
VALUE(Status::hold, Hold)
VALUE(Status::vote, std::optional<Vote>)
VALUE(Status::error, std::string)
VALUE(Status::hosted, bool)
END_CLASS
}
namespace wire {
ALIAS(Reel, std::int64_t)
CLASS(Mark, Mark)
FIELD_ORDER(Mark, SET(reel), SET(ticks), SET(deeds))
VALUE(Mark::reel, Reel)
VALUE(Mark::ticks, sim::Step)
VALUE(Mark::deeds, std::int64_t)
END_CLASS
VALUE(kDeedsPerJournal, const std::int64_t)
CLASS(Journal, Journal)
FIELD_ORDER(Journal, SET(level), SET(reel), SET(first), SET(seed), SET(deeds))
VALUE(Journal::level, LevelSerial)
VALUE(Journal::reel, Reel)
VALUE(Journal::first, std::int64_t)
VALUE(Journal::seed, std::uint64_t)
VALUE(Journal::deeds, std::vector<sim::Deed>)
END_CLASS
CLASS(BoardRequest, BoardRequest)
FIELD_ORDER(BoardRequest, SET(replay))
VALUE(BoardRequest::replay, std::optional<std::int64_t>)
END_CLASS
CLASS(Board, Board)
FIELD_ORDER(Board, SET(tables), SET(lines))
VALUE(Board::tables, std::string)
VALUE(Board::lines, std::vector<sim::HighScore>)
END_CLASS
CLASS(ReplayFile, ReplayFile)
FIELD_ORDER(ReplayFile, SET(text))
VALUE(ReplayFile::text, std::string)
END_CLASS
CLASS(Acceptance, Acceptance)
FIELD_ORDER(Acceptance, SET(rank))
VALUE(Acceptance::rank, int)
END_CLASS
}
namespace wire {
CLASS(Address, Address)
FIELD_ORDER(Address, SET(host), SET(port))
VALUE(Address::host, std::string)
VALUE(Address::port, std::uint16_t)
FUNCTION(Address::parse, Address (std::string_view))
METHOD(Address, text, std::string () const)
METHOD(Address, is_loopback, bool () const)
END_CLASS
}
namespace wire {
ALIAS(Token, std::uint64_t)
ALIAS(Seats, std::array<sim::PlayerId, sim::kCouchSlots>)
ALIAS(GuestKey, std::int32_t)
VALUE(kMostHeirs, const std::size_t)
CLASS(PartySettings, PartySettings)
FIELD_ORDER(PartySettings, SET(name), SET(password))
VALUE(PartySettings::name, std::string)
VALUE(PartySettings::password, std::string)
END_CLASS
CLASS(Reign, Reign)
FIELD_ORDER(Reign, SET(term), SET(host))
VALUE(Reign::term, int)
VALUE(Reign::host, GuestKey)
METHOD(Reign, outranks, bool (const Reign &) const)
END_CLASS
CLASS(Heir, Heir)
FIELD_ORDER(Heir, SET(key), SET(address), SET(away))
VALUE(Heir::key, GuestKey)
VALUE(Heir::address, Address)
VALUE(Heir::away, bool)
END_CLASS
CLASS(Holder, Holder)
FIELD_ORDER(Holder, SET(key), SET(nickname), SET(seal), SET(seats), SET(names))
VALUE(Holder::key, GuestKey)
VALUE(Holder::nickname, std::string)
VALUE(Holder::seal, Token)
VALUE(Holder::seats, Seats)
VALUE(Holder::names, std::array<std::string, sim::kCouchSlots>)
END_CLASS
CLASS(Estate, Estate)
FIELD_ORDER(Estate, SET(settings), SET(max_players), SET(twin), SET(queue), SET(holders), SET(tables))
VALUE(Estate::settings, PartySettings)
VALUE(Estate::max_players, int)
VALUE(Estate::twin, sim::PlayerId)
VALUE(Estate::queue, std::vector<sim::PlayerId>)
VALUE(Estate::holders, std::vector<Holder>)
VALUE(Estate::tables, std::map<std::string, std::string>)
END_CLASS
CLASS(Succession, Succession)
FIELD_ORDER(Succession, SET(party), SET(reign), SET(own), SET(heirs), SET(estate))
VALUE(Succession::party, Token)
VALUE(Succession::reign, Reign)
VALUE(Succession::own, GuestKey)
VALUE(Succession::heirs, std::vector<Heir>)
VALUE(Succession::estate, std::optional<Estate>)
END_CLASS
CLASS(Whisper, Whisper)
FIELD_ORDER(Whisper, SET(party), SET(from), SET(reign), SET(address), SET(standing), SET(can_host), SET(is_deserted), SET(wants_answer))
ENUMERATOR(Whisper::Standing::with_host, 0)
ENUMERATOR(Whisper::Standing::lost, 1)
ENUMERATOR(Whisper::Standing::bereaved, 2)
VALUE(Whisper::party, Token)
VALUE(Whisper::from, GuestKey)
VALUE(Whisper::reign, Reign)
VALUE(Whisper::address, Address)
VALUE(Whisper::standing, Standing)
VALUE(Whisper::can_host, bool)
VALUE(Whisper::is_deserted, bool)
VALUE(Whisper::wants_answer, bool)
END_CLASS
FUNCTION(pack_whisper, Bytes (const Whisper &))
FUNCTION(unpack_whisper, std::optional<Whisper> (ByteView))
}
namespace wire {
CLASS(Claim, Claim)
FIELD_ORDER(Claim, SET(pass), SET(attempt), SET(party), SET(reign))
VALUE(Claim::pass, Token)
VALUE(Claim::attempt, int)
VALUE(Claim::party, Token)
VALUE(Claim::reign, Reign)
END_CLASS
CLASS(LoginRequest, LoginRequest)
FIELD_ORDER(LoginRequest, SET(nickname), SET(password), SET(native), SET(spectate), SET(host_key), SET(beacon), SET(claim))
VALUE(LoginRequest::nickname, std::string)
VALUE(LoginRequest::password, std::string)
VALUE(LoginRequest::native, std::optional<int>)
VALUE(LoginRequest::spectate, bool)
VALUE(LoginRequest::host_key, Token)
VALUE(LoginRequest::beacon, std::uint16_t)
VALUE(LoginRequest::claim, std::optional<Claim>)
END_CLASS
CLASS(LoginResponse, LoginResponse)
FIELD_ORDER(LoginResponse, SET(id), SET(native), SET(token), SET(pass))
VALUE(LoginResponse::id, sim::PlayerId)
VALUE(LoginResponse::native, std::optional<int>)
VALUE(LoginResponse::token, Token)
VALUE(LoginResponse::pass, Token)
END_CLASS
CLASS(PlainInput, PlainInput)
FIELD_ORDER(PlainInput, SET(keys))
VALUE(PlainInput::keys, sim::Keys)
END_CLASS
CLASS(PlainState, PlainState)
FIELD_ORDER(PlainState, SET(id), SET(nickname), SET(x), SET(y), SET(vy), SET(jumping), SET(leaving))
VALUE(PlainState::id, sim::PlayerId)
VALUE(PlainState::nickname, std::string)
VALUE(PlainState::x, double)
VALUE(PlainState::y, double)
VALUE(PlainState::vy, double)
VALUE(PlainState::jumping, bool)
VALUE(PlainState::leaving, bool)
END_CLASS
CLASS(StateShort, StateShort)
FIELD_ORDER(StateShort, SET(players))
VALUE(StateShort::players, std::vector<PlainState>)
END_CLASS
CLASS(StateLong, StateLong)
FIELD_ORDER(StateLong, SET(player))
VALUE(StateLong::player, PlainState)
END_CLASS
CLASS(Ping, Ping)
FIELD_ORDER(Ping, SET(json))
VALUE(Ping::json, std::string)
END_CLASS
CLASS(Pong, Pong)
FIELD_ORDER(Pong, SET(json))
VALUE(Pong::json, std::string)
END_CLASS
CLASS(Reason, Reason)
FIELD_ORDER(Reason, SET(code), SET(text))
VALUE(Reason::code, std::string)
VALUE(Reason::text, std::string)
END_CLASS
FUNCTION(busy, Reason ())
CLASS(Bye, Bye)
FIELD_ORDER(Bye, SET(reason))
VALUE(Bye::reason, Reason)
END_CLASS
CLASS(Refusal, Refusal)
FIELD_ORDER(Refusal, SET(reason))
VALUE(Refusal::reason, Reason)
END_CLASS
CLASS(Tunnelled, Tunnelled)
FIELD_ORDER(Tunnelled, SET(packet))
VALUE(Tunnelled::packet, Bytes)
END_CLASS
CLASS(Member, Member)
FIELD_ORDER(Member, SET(id), SET(nickname), SET(ping_ms), SET(host), SET(away))
VALUE(Member::id, sim::PlayerId)
VALUE(Member::nickname, std::string)
VALUE(Member::ping_ms, std::optional<int>)
VALUE(Member::host, bool)
VALUE(Member::away, bool)
END_CLASS
CLASS(Roster, Roster)
FIELD_ORDER(Roster, SET(party), SET(locked), SET(members), SET(watchers), SET(seats), SET(twin))
VALUE(Roster::party, std::string)
VALUE(Roster::locked, bool)
VALUE(Roster::members, std::vector<Member>)
VALUE(Roster::watchers, std::vector<Member>)
VALUE(Roster::seats, Seats)
VALUE(Roster::twin, sim::PlayerId)
METHOD(Roster, is_twin, bool (sim::PlayerId) const)
END_CLASS
CLASS(RosterRequest, RosterRequest)
END_CLASS
CLASS(SeatRequest, SeatRequest)
FIELD_ORDER(SeatRequest, SET(slot), SET(nickname))
VALUE(SeatRequest::slot, int)
VALUE(SeatRequest::nickname, std::optional<std::string>)
END_CLASS
VALUE(kEmoteCount, const int)
CLASS(Signal, Signal)
FIELD_ORDER(Signal, SET(kind), SET(from), SET(nickname), SET(text), SET(emote), SET(x), SET(y))
ENUMERATOR(Signal::Kind::chat, 0)
ENUMERATOR(Signal::Kind::emote, 1)
ENUMERATOR(Signal::Kind::marker, 2)
ENUMERATOR(Signal::Kind::countdown, 3)
VALUE(Signal::kind, Kind)
VALUE(Signal::from, sim::PlayerId)
VALUE(Signal::nickname, std::string)
VALUE(Signal::text, std::string)
VALUE(Signal::emote, int)
VALUE(Signal::x, int)
VALUE(Signal::y, int)
END_CLASS
CLASS(Kick, Kick)
FIELD_ORDER(Kick, SET(id))
VALUE(Kick::id, sim::PlayerId)
END_CLASS
ALIAS(ClientMessage, std::variant<LoginRequest, PlainInput, Ping, Bye, Tunnelled, RosterRequest, SeatRequest, Signal, Kick, PartySettings, Proposal, Ballot, BoardRequest, ReplayFile>)
ALIAS(ServerMessage, std::variant<LoginResponse, StateShort, StateLong, Pong, Bye, Tunnelled, Roster, Signal, Refusal, LevelPart, Status, Journal, Board, ReplayFile, Acceptance, Succession>)
FUNCTION(encode_from_client, Bytes (const ClientMessage &))
FUNCTION(encode_from_server, Bytes (const ServerMessage &))
FUNCTION(decode_from_client, std::optional<ClientMessage> (const Frame &))
FUNCTION(decode_from_server, std::optional<ServerMessage> (const Frame &))
FUNCTION(is_native_type, bool (std::int32_t))
FUNCTION(is_plain_input, bool (std::int32_t))
FUNCTION(plain_state, PlainState (const sim::Player &, std::string))
FUNCTION(version_problem, std::optional<Reason> (int, int))
}
namespace wire {
VALUE(kDatagramLimit, const std::size_t)
VALUE(kChangesPerInput, const std::size_t)
VALUE(kOldestKeyAge, const std::uint8_t)
CLASS(Input, Input)
FIELD_ORDER(Input, SET(changes))
VALUE(Input::changes, std::vector<sim::KeyChange>)
END_CLASS
CLASS(Probe, Probe)
FIELD_ORDER(Probe, SET(sent), SET(round_trip_ms))
VALUE(Probe::sent, Time)
VALUE(Probe::round_trip_ms, int)
END_CLASS
CLASS(ClientPacket, ClientPacket)
FIELD_ORDER(ClientPacket, SET(token), SET(hears_udp), SET(content))
VALUE(ClientPacket::token, Token)
VALUE(ClientPacket::hears_udp, bool)
VALUE(ClientPacket::content, std::variant<Input, Probe>)
END_CLASS
CLASS(Scene, Scene)
FIELD_ORDER(Scene, SET(level), SET(take))
VALUE(Scene::level, LevelSerial)
VALUE(Scene::take, std::uint8_t)
END_CLASS
CLASS(Snapshot, Snapshot)
FIELD_ORDER(Snapshot, SET(applied), SET(world), SET(key_ages), SET(scene), SET(mark))
VALUE(Snapshot::applied, std::int64_t)
VALUE(Snapshot::world, sim::World)
VALUE(Snapshot::key_ages, std::vector<std::uint8_t>)
VALUE(Snapshot::scene, Scene)
VALUE(Snapshot::mark, Mark)
END_CLASS
CLASS(Echo, Echo)
FIELD_ORDER(Echo, SET(probe_sent), SET(world_time))
VALUE(Echo::probe_sent, Time)
VALUE(Echo::world_time, Time)
END_CLASS
CLASS(ServerPacket, ServerPacket)
FIELD_ORDER(ServerPacket, SET(serial), SET(content))
VALUE(ServerPacket::serial, std::uint8_t)
VALUE(ServerPacket::content, std::variant<Snapshot, Echo>)
END_CLASS
FUNCTION(pack, Bytes (const ClientPacket &))
FUNCTION(unpack_from_client, std::optional<ClientPacket> (ByteView))
FUNCTION(pack_world, Bytes (const sim::World &, const std::vector<std::uint8_t> &, Scene, Mark))
FUNCTION(pack_snapshot, Bytes (Token, std::uint8_t, std::int64_t, ByteView))
FUNCTION(pack_echo, Bytes (Token, std::uint8_t, const Echo &))
FUNCTION(unpack_from_server, std::optional<ServerPacket> (Token, ByteView))
}
namespace client {
CLASS(LinkReport, LinkReport)
FIELD_ORDER(LinkReport, SET(round_trip), SET(loss), SET(udp), SET(bytes_down), SET(bytes_up))
VALUE(LinkReport::round_trip, Time)
VALUE(LinkReport::loss, double)
VALUE(LinkReport::udp, bool)
VALUE(LinkReport::bytes_down, std::size_t)
VALUE(LinkReport::bytes_up, std::size_t)
END_CLASS
CLASS(Download, Download)
FIELD_ORDER(Download, SET(share))
VALUE(Download::share, double)
END_CLASS
CLASS(SentLevel, SentLevel)
FIELD_ORDER(SentLevel, SET(serial), SET(id), SET(content))
VALUE(SentLevel::serial, wire::LevelSerial)
VALUE(SentLevel::id, std::string)
VALUE(SentLevel::content, content::SharedLevel)
END_CLASS
CLASS(SentReplay, SentReplay)
FIELD_ORDER(SentReplay, SET(replay))
VALUE(SentReplay::replay, std::shared_ptr<const content::Replay>)
END_CLASS
CLASS(News, News)
FIELD_ORDER(News, SET(arrived), SET(content))
VALUE(News::arrived, Time)
VALUE(News::content, std::variant<wire::LoginResponse, wire::StateShort, wire::StateLong, wire::Snapshot, wire::Echo, wire::Roster, wire::Signal, wire::Refusal, wire::Status, Download, SentLevel, wire::Journal, wire::Board, wire::Acceptance, SentReplay, wire::Succession, LinkReport, wire::Bye>)
END_CLASS
ALIAS(Outgoing, std::variant<wire::ClientMessage, wire::Input>)
CLASS(Mailbox, Mailbox)
METHOD(Mailbox, put, void (News))
METHOD(Mailbox, take, std::deque<News> ())
END_CLASS
}
namespace client {
CLASS(Body, Body)
FIELD_ORDER(Body, SET(id), SET(x), SET(y), SET(carrier), SET(facing_left), SET(walking), SET(airborne), SET(rising), SET(presence), SET(climbing), SET(tether), SET(checkpoint), SET(safe))
VALUE(Body::id, sim::PlayerId)
VALUE(Body::x, double)
VALUE(Body::y, double)
VALUE(Body::carrier, sim::BodyId)
VALUE(Body::facing_left, bool)
VALUE(Body::walking, bool)
VALUE(Body::airborne, bool)
VALUE(Body::rising, bool)
VALUE(Body::presence, sim::Presence)
VALUE(Body::climbing, bool)
VALUE(Body::tether, sim::PlayerId)
VALUE(Body::checkpoint, sim::BodyId)
VALUE(Body::safe, bool)
END_CLASS
CLASS(Rect, Rect)
FIELD_ORDER(Rect, SET(left), SET(bottom), SET(right), SET(top))
VALUE(Rect::left, double)
VALUE(Rect::bottom, double)
VALUE(Rect::right, double)
VALUE(Rect::top, double)
END_CLASS
CLASS(Piece, Piece)
FIELD_ORDER(Piece, SET(prop), SET(state), SET(box), SET(active), SET(steps_to_turn), SET(owner), SET(ray))
VALUE(Piece::prop, const sim::Prop *)
VALUE(Piece::state, sim::PropState)
VALUE(Piece::box, Rect)
VALUE(Piece::active, bool)
VALUE(Piece::steps_to_turn, int)
VALUE(Piece::owner, sim::PlayerId)
VALUE(Piece::ray, Rect)
END_CLASS
CLASS(Run, Run)
FIELD_ORDER(Run, SET(dash), SET(lag))
VALUE(Run::dash, sim::Dash)
VALUE(Run::lag, double)
END_CLASS
CLASS(View, View)
FIELD_ORDER(View, SET(bodies), SET(bubbles), SET(pieces), SET(clock), SET(paused), SET(cleared), SET(run))
VALUE(View::bodies, std::vector<Body>)
VALUE(View::bubbles, std::vector<Body>)
VALUE(View::pieces, std::vector<Piece>)
VALUE(View::clock, sim::Step)
VALUE(View::paused, bool)
VALUE(View::cleared, bool)
VALUE(View::run, std::optional<Run>)
END_CLASS
FUNCTION(view_between, View (const sim::Level &, const sim::World &, const sim::World &, double))
}
namespace wire {
CLASS(Legacy, Legacy)
FIELD_ORDER(Legacy, SET(succession), SET(gone), SET(level), SET(snapshot), SET(recording), SET(paused))
VALUE(Legacy::succession, Succession)
VALUE(Legacy::gone, std::vector<GuestKey>)
VALUE(Legacy::level, std::optional<LevelFiles>)
VALUE(Legacy::snapshot, Snapshot)
VALUE(Legacy::recording, sim::Recording)
VALUE(Legacy::paused, bool)
END_CLASS
}
namespace client {
CLASS(Tuning, Tuning)
FIELD_ORDER(Tuning, SET(interpolation_delay), SET(input_margin), SET(corrections))
VALUE(Tuning::interpolation_delay, Time)
VALUE(Tuning::input_margin, Time)
VALUE(Tuning::corrections, int)
END_CLASS
CLASS(Showing, Showing)
FIELD_ORDER(Showing, SET(level), SET(take), SET(download))
VALUE(Showing::level, SentLevel)
VALUE(Showing::take, std::uint8_t)
VALUE(Showing::download, std::optional<double>)
END_CLASS
CLASS(Arrival, Arrival)
FIELD_ORDER(Arrival, SET(member))
VALUE(Arrival::member, wire::Member)
END_CLASS
CLASS(Departure, Departure)
FIELD_ORDER(Departure, SET(member))
VALUE(Departure::member, wire::Member)
END_CLASS
ALIAS(Happening, std::variant<Arrival, Departure, wire::Signal, wire::Refusal, wire::Acceptance, wire::Board, SentReplay>)
CLASS(Client, Client)
CONSTRUCTOR(Client, void (sim::Level))
METHOD(Client, handle, void (const News &))
METHOD(Client, set_keys, void (const sim::CouchKeys &, Time))
METHOD(Client, request, void (wire::ClientMessage))
METHOD(Client, frame, void (Time))
METHOD(Client, poll_outgoing, std::vector<Outgoing> ())
METHOD(Client, poll_happenings, std::vector<Happening> ())
METHOD(Client, poll_played, std::vector<content::Played> (bool))
METHOD(Client, suspend, void ())
METHOD(Client, has_legacy, bool () const)
METHOD(Client, legacy, wire::Legacy () const)
METHOD(Client, view, const View &() const)
METHOD(Client, bodies, const std::vector<Body> &() const)
METHOD(Client, showing, const Showing &() const)
METHOD(Client, status, const wire::Status &() const)
METHOD(Client, roster, const wire::Roster &() const)
METHOD(Client, member, const wire::Member *(sim::PlayerId) const)
METHOD(Client, has_joined, bool () const)
METHOD(Client, is_native, bool () const)
METHOD(Client, ending, const std::optional<wire::Reason> &() const)
METHOD(Client, link, const LinkReport &() const)
METHOD(Client, tuning, Tuning () const)
METHOD(Client, is_link_poor, bool (Time) const)
METHOD(Client, confirmed_world, const sim::World *() const)
METHOD(Client, predicted_world, const sim::World *() const)
END_CLASS
}
namespace wire {
ALIAS(ConnectionId, std::uint64_t)
ALIAS(Sender, std::array<std::uint8_t, 32>)
CLASS(Datagram, Datagram)
FIELD_ORDER(Datagram, SET(to), SET(bytes))
VALUE(Datagram::to, Sender)
VALUE(Datagram::bytes, Bytes)
END_CLASS
CLASS(End, End)
METHOD(End, handle_time, void (Time))
METHOD(End, handle_stop, void (Time))
METHOD(End, deadline, Time () const)
END_CLASS
CLASS(ServerEnd, ServerEnd)
METHOD(ServerEnd, handle_open, void (ConnectionId, const std::string &, Time))
METHOD(ServerEnd, handle_stream, void (ConnectionId, ByteView, Time))
METHOD(ServerEnd, handle_closed, void (ConnectionId))
METHOD(ServerEnd, handle_datagram, void (const Sender &, ByteView, Time))
METHOD(ServerEnd, poll_ready, std::vector<ConnectionId> ())
METHOD(ServerEnd, poll_stream, Bytes (ConnectionId))
METHOD(ServerEnd, poll_datagrams, std::vector<Datagram> ())
METHOD(ServerEnd, is_finished, bool (ConnectionId) const)
END_CLASS
CLASS(ClientEnd, ClientEnd)
METHOD(ClientEnd, handle_open, void (Time))
METHOD(ClientEnd, handle_stream, void (ByteView, Time))
METHOD(ClientEnd, handle_closed, void (const Reason &, Time))
METHOD(ClientEnd, handle_datagram, void (ByteView, Time))
METHOD(ClientEnd, poll_stream, Bytes ())
METHOD(ClientEnd, poll_datagrams, std::vector<Bytes> ())
METHOD(ClientEnd, is_finished, bool () const)
END_CLASS
}
namespace client {
CLASS(Link, Link)
METHOD(Link, send, void (const Outgoing &, Time))
END_CLASS
FUNCTION(make_link, std::unique_ptr<Link> (wire::LoginRequest, Mailbox &, Time))
CLASS(Impairment, Impairment)
FIELD_ORDER(Impairment, SET(lag), SET(jitter), SET(loss), SET(duplicates), SET(burst), SET(seed))
VALUE(Impairment::lag, Time)
VALUE(Impairment::jitter, Time)
VALUE(Impairment::loss, double)
VALUE(Impairment::duplicates, double)
VALUE(Impairment::burst, double)
VALUE(Impairment::seed, std::uint32_t)
END_CLASS
FUNCTION(impair, std::unique_ptr<Link> (std::unique_ptr<Link>, const Impairment &))
}
namespace wire {
CLASS(Advert, Advert)
FIELD_ORDER(Advert, SET(instance), SET(native), SET(name), SET(mode), SET(players), SET(max_players), SET(locked), SET(asked))
VALUE(Advert::instance, std::uint32_t)
VALUE(Advert::native, int)
VALUE(Advert::name, std::string)
VALUE(Advert::mode, std::string)
VALUE(Advert::players, int)
VALUE(Advert::max_players, int)
VALUE(Advert::locked, bool)
VALUE(Advert::asked, Time)
END_CLASS
CLASS(FoundParty, FoundParty)
FIELD_ORDER(FoundParty, SET(advert), SET(address), SET(port), SET(round_trip))
VALUE(FoundParty::advert, Advert)
VALUE(FoundParty::address, std::string)
VALUE(FoundParty::port, std::uint16_t)
VALUE(FoundParty::round_trip, Time)
END_CLASS
FUNCTION(pack_query, Bytes (Time))
FUNCTION(unpack_query, std::optional<Time> (ByteView))
FUNCTION(pack_advert, Bytes (const Advert &))
FUNCTION(unpack_advert, std::optional<Advert> (ByteView))
}
namespace client {
CLASS(Service, Service)
END_CLASS
CLASS(Connection, Connection)
METHOD(Connection, send, void (Outgoing))
METHOD(Connection, take_news, std::deque<News> ())
END_CLASS
CLASS(Hosting, Hosting)
METHOD(Hosting, port, std::uint16_t () const)
METHOD(Hosting, host_key, wire::Token () const)
METHOD(Hosting, addresses, std::vector<wire::Address> () const)
METHOD(Hosting, play_file, void (const std::string &))
END_CLASS
CLASS(Search, Search)
METHOD(Search, parties, std::vector<wire::FoundParty> () const)
END_CLASS
CLASS(Beacon, Beacon)
METHOD(Beacon, port, std::uint16_t () const)
METHOD(Beacon, send, void (const wire::Address &, wire::ByteView))
METHOD(Beacon, take, std::vector<std::pair<wire::Address, wire::Bytes>> ())
END_CLASS
CLASS(Network, Network)
METHOD(Network, host, std::unique_ptr<Hosting> (const wire::PartySettings &))
METHOD(Network, succeed, std::unique_ptr<Hosting> (const wire::Legacy &))
METHOD(Network, beacon, std::unique_ptr<Beacon> ())
METHOD(Network, join, std::unique_ptr<Connection> (const wire::Address &, const wire::LoginRequest &, const Impairment &))
METHOD(Network, search, std::unique_ptr<Search> ())
END_CLASS
}
namespace client {
CLASS(Visit, Visit)
CLASS(Options, Visit::Options)
FIELD_ORDER(Visit::Options, SET(address), SET(login), SET(impairment), SET(can_host))
VALUE(Visit::Options::address, wire::Address)
VALUE(Visit::Options::login, wire::LoginRequest)
VALUE(Visit::Options::impairment, Impairment)
VALUE(Visit::Options::can_host, bool)
END_CLASS
ENUMERATOR(Visit::Gap::none, 0)
ENUMERATOR(Visit::Gap::link, 1)
ENUMERATOR(Visit::Gap::host, 2)
ENUMERATOR(Visit::Gap::server, 3)
CONSTRUCTOR(Visit, void (Network &, Options, std::unique_ptr<Hosting>))
METHOD(Visit, frame, void (Time))
METHOD(Visit, set_keys, void (const sim::CouchKeys &, Time))
METHOD(Visit, request, void (wire::ClientMessage))
METHOD(Visit, gap, Gap () const)
METHOD(Visit, may_take_over, bool (Time) const)
METHOD(Visit, take_over, void ())
METHOD(Visit, has_heirs, bool () const)
METHOD(Visit, client, Client &())
METHOD(Visit, client, const Client &() const)
METHOD(Visit, address, const wire::Address &() const)
METHOD(Visit, hosting, Hosting *() const)
METHOD(Visit, password, std::string &())
VALUE(Visit::on_news, std::function<void (const News &)>)
END_CLASS
}
namespace content {
CLASS(Pilot, Pilot)
CONSTRUCTOR(Pilot, void (const Level &, const sim::World &))
METHOD(Pilot, steer, sim::Inputs (const sim::World &))
METHOD(Pilot, line, int () const)
METHOD(Pilot, describe, std::string (const sim::World &) const)
END_CLASS
CLASS(Proof, Proof)
FIELD_ORDER(Proof, SET(cleared), SET(steps), SET(trouble))
VALUE(Proof::cleared, bool)
VALUE(Proof::steps, sim::Step)
VALUE(Proof::trouble, std::string)
END_CLASS
ALIAS(Watcher, std::function<void (const sim::World &, const Pilot &)>)
FUNCTION(prove, Proof (const Level &, int, const Watcher &))
FUNCTION(is_cleared_by_rushing, bool (const Level &, int))
}
namespace content {
FUNCTION(runner_keys, sim::Keys (const sim::World &, sim::PlayerId))
FUNCTION(run_dash, Played (const SharedLevel &, std::uint64_t, sim::Step, int))
}
namespace content {
CLASS(Stamp, Stamp)
FIELD_ORDER(Stamp, SET(picture), SET(source), SET(corner), SET(across), SET(down), SET(tint))
VALUE(Stamp::picture, std::size_t)
VALUE(Stamp::source, Area)
VALUE(Stamp::corner, Point)
VALUE(Stamp::across, Point)
VALUE(Stamp::down, Point)
VALUE(Stamp::tint, Tint)
END_CLASS
FUNCTION(extent, Area (const Map &))
ALIAS(DrawStamp, std::function<void (const Stamp &)>)
FUNCTION(each_stamp, void (const Map &, const DrawStamp &))
CLASS(Stamps, Stamps)
CLASS(Options, Stamps::Options)
FIELD_ORDER(Stamps::Options, SET(hides), SET(continues))
VALUE(Stamps::Options::hides, std::function<bool (const Object &)>)
VALUE(Stamps::Options::continues, std::function<bool (const Tile &)>)
END_CLASS
CONSTRUCTOR(Stamps, void (const Map &, Options))
METHOD(Stamps, each_within, void (const Area &, const DrawStamp &) const)
END_CLASS
}
namespace content {
VALUE(kDashId, const char *const)
CLASS(BadTables, BadTables)
CONSTRUCTOR(BadTables, void (std::vector<std::string>))
VALUE(BadTables::problems, std::vector<std::string>)
END_CLASS
FUNCTION(load_dash, Level (const std::string &, const ReadFile &))
FUNCTION(fingerprint, std::string (const Level &))
FUNCTION(score_text, std::string (sim::Score))
}
namespace platform {
CLASS(Color, Color)
FIELD_ORDER(Color, SET(r), SET(g), SET(b), SET(a))
VALUE(Color::r, std::uint8_t)
VALUE(Color::g, std::uint8_t)
VALUE(Color::b, std::uint8_t)
VALUE(Color::a, std::uint8_t)
END_CLASS
CLASS(Size, Size)
FIELD_ORDER(Size, SET(w), SET(h))
VALUE(Size::w, int)
VALUE(Size::h, int)
END_CLASS
CLASS(Rect, Rect)
FIELD_ORDER(Rect, SET(x), SET(y), SET(w), SET(h))
VALUE(Rect::x, int)
VALUE(Rect::y, int)
VALUE(Rect::w, int)
VALUE(Rect::h, int)
END_CLASS
CLASS(Parallelogram, Parallelogram)
FIELD_ORDER(Parallelogram, SET(corner), SET(across), SET(down))
VALUE(Parallelogram::corner, std::array<double, 2>)
VALUE(Parallelogram::across, std::array<double, 2>)
VALUE(Parallelogram::down, std::array<double, 2>)
END_CLASS
CLASS(Image, Image)
CONSTRUCTOR(Image, void (SDL_Surface *))
CONSTRUCTOR(Image, void (Size))
FUNCTION(Image::from_svg, Image (std::string_view, Size))
FUNCTION(Image::decode, Image (std::string_view))
METHOD(Image, save_png, void (const std::string &) const)
METHOD(Image, size, Size () const)
METHOD(Image, is_opaque, bool () const)
METHOD(Image, fill, void (Color))
METHOD(Image, fill, void (const Rect &, Color))
METHOD(Image, make_clear, void (std::uint32_t))
METHOD(Image, mirror, void ())
METHOD(Image, transposed, Image () const)
METHOD(Image, resized, Image (const Rect &, Size) const)
METHOD(Image, draw, void (const Image &, int, int))
METHOD(Image, stamp, void (const Image &, const Rect &, const Parallelogram &, Color))
METHOD(Image, surface, SDL_Surface *() const)
END_CLASS
}
namespace game {
CLASS(Launch, Launch)
FIELD_ORDER(Launch, SET(host), SET(connect), SET(playtest), SET(replay), SET(dash), SET(name), SET(fps), SET(size), SET(assets), SET(data_folder), SET(password), SET(spectate), SET(impairment))
VALUE(Launch::host, bool)
VALUE(Launch::connect, std::optional<wire::Address>)
VALUE(Launch::playtest, int)
VALUE(Launch::replay, std::shared_ptr<const content::Replay>)
VALUE(Launch::dash, content::SharedLevel)
VALUE(Launch::name, std::string)
VALUE(Launch::fps, int)
VALUE(Launch::size, platform::Size)
VALUE(Launch::assets, std::filesystem::path)
VALUE(Launch::data_folder, std::filesystem::path)
VALUE(Launch::password, std::string)
VALUE(Launch::spectate, bool)
VALUE(Launch::impairment, client::Impairment)
END_CLASS
FUNCTION(run, void (const Launch &, client::Network &))
}
namespace net {
CLASS(Beacon, Beacon)
CONSTRUCTOR(Beacon, void (bool))
METHOD(Beacon, port, std::uint16_t () const)
METHOD(Beacon, send, void (const wire::Address &, wire::ByteView))
METHOD(Beacon, take, std::vector<std::pair<wire::Address, wire::Bytes>> ())
END_CLASS
}
namespace net {
CLASS(Dialer, Dialer)
CONSTRUCTOR(Dialer, void (wire::ClientEnd &, wire::Address, bool))
METHOD(Dialer, post, void (std::function<void (wire::Time)>))
END_CLASS
}
namespace net {
CLASS(Finder, Finder)
CONSTRUCTOR(Finder, void (bool))
METHOD(Finder, parties, std::vector<wire::FoundParty> () const)
END_CLASS
FUNCTION(own_addresses, std::vector<std::string> (bool))
}
namespace net {
CLASS(ListenOptions, ListenOptions)
FIELD_ORDER(ListenOptions, SET(port), SET(loopback), SET(or_any))
VALUE(ListenOptions::port, std::optional<std::uint16_t>)
VALUE(ListenOptions::loopback, bool)
VALUE(ListenOptions::or_any, bool)
END_CLASS
CLASS(Listener, Listener)
CONSTRUCTOR(Listener, void (std::unique_ptr<wire::ServerEnd>, const ListenOptions &))
METHOD(Listener, port, std::uint16_t () const)
METHOD(Listener, post, void (std::function<void ()>))
END_CLASS
}
namespace net {
FUNCTION(now, wire::Time ())
CLASS(StopSignal, StopSignal)
CONSTRUCTOR(StopSignal, void ())
METHOD(StopSignal, wait, void ())
END_CLASS
}
namespace platform {
CLASS(Audio, Audio)
CONSTRUCTOR(Audio, void (const std::filesystem::path &))
METHOD(Audio, play, void (const std::string &))
METHOD(Audio, loop_music, void (const std::string &))
METHOD(Audio, set_volumes, void (double, double))
END_CLASS
}
namespace platform {
ALIAS(Key, int)
namespace key {
VALUE(kC, const Key)
VALUE(kH, const Key)
VALUE(kL, const Key)
VALUE(kN, const Key)
VALUE(kP, const Key)
VALUE(kQ, const Key)
VALUE(kR, const Key)
VALUE(kY, const Key)
VALUE(k1, const Key)
VALUE(kEnter, const Key)
VALUE(kEscape, const Key)
VALUE(kBackspace, const Key)
VALUE(kTab, const Key)
VALUE(kSpace, const Key)
VALUE(kF3, const Key)
VALUE(kF5, const Key)
VALUE(kF6, const Key)
VALUE(kF11, const Key)
VALUE(kHome, const Key)
VALUE(kDelete, const Key)
VALUE(kEnd, const Key)
VALUE(kRight, const Key)
VALUE(kLeft, const Key)
VALUE(kDown, const Key)
VALUE(kUp, const Key)
VALUE(kKeypadEnter, const Key)
VALUE(kLeftShift, const Key)
}
ALIAS(PadButton, int)
namespace pad {
VALUE(kA, const PadButton)
VALUE(kB, const PadButton)
VALUE(kX, const PadButton)
VALUE(kY, const PadButton)
VALUE(kBack, const PadButton)
VALUE(kStart, const PadButton)
VALUE(kLeftShoulder, const PadButton)
VALUE(kRightShoulder, const PadButton)
VALUE(kUp, const PadButton)
VALUE(kDown, const PadButton)
VALUE(kLeft, const PadButton)
VALUE(kRight, const PadButton)
VALUE(kStickLeft, const PadButton)
VALUE(kStickRight, const PadButton)
VALUE(kStickUp, const PadButton)
VALUE(kStickDown, const PadButton)
}
CLASS(KeyEvent, KeyEvent)
FIELD_ORDER(KeyEvent, SET(key), SET(down), SET(repeat), SET(shift), SET(shortcut))
VALUE(KeyEvent::key, Key)
VALUE(KeyEvent::down, bool)
VALUE(KeyEvent::repeat, bool)
VALUE(KeyEvent::shift, bool)
VALUE(KeyEvent::shortcut, char)
END_CLASS
CLASS(PadEvent, PadEvent)
FIELD_ORDER(PadEvent, SET(pad), SET(button), SET(down))
VALUE(PadEvent::pad, std::string)
VALUE(PadEvent::button, PadButton)
VALUE(PadEvent::down, bool)
END_CLASS
CLASS(PadRemoved, PadRemoved)
FIELD_ORDER(PadRemoved, SET(pad))
VALUE(PadRemoved::pad, std::string)
END_CLASS
CLASS(TextEvent, TextEvent)
FIELD_ORDER(TextEvent, SET(text), SET(composing))
VALUE(TextEvent::text, std::string)
VALUE(TextEvent::composing, bool)
END_CLASS
CLASS(MouseEvent, MouseEvent)
FIELD_ORDER(MouseEvent, SET(kind), SET(x), SET(y), SET(repeat))
ENUMERATOR(MouseEvent::Kind::move, 0)
ENUMERATOR(MouseEvent::Kind::press, 1)
ENUMERATOR(MouseEvent::Kind::release, 2)
VALUE(MouseEvent::kind, Kind)
VALUE(MouseEvent::x, double)
VALUE(MouseEvent::y, double)
VALUE(MouseEvent::repeat, bool)
END_CLASS
CLASS(WheelEvent, WheelEvent)
FIELD_ORDER(WheelEvent, SET(clicks))
VALUE(WheelEvent::clicks, int)
END_CLASS
CLASS(FileDropped, FileDropped)
FIELD_ORDER(FileDropped, SET(path))
VALUE(FileDropped::path, std::string)
END_CLASS
CLASS(FocusLost, FocusLost)
END_CLASS
CLASS(CloseRequest, CloseRequest)
END_CLASS
ALIAS(Event, std::variant<KeyEvent, PadEvent, PadRemoved, TextEvent, MouseEvent, WheelEvent, FileDropped, FocusLost, CloseRequest>)
}
namespace platform {
CLASS(RoutedEvent, RoutedEvent)
FIELD_ORDER(RoutedEvent, SET(window), SET(event))
VALUE(RoutedEvent::window, std::uint32_t)
VALUE(RoutedEvent::event, Event)
END_CLASS
CLASS(System, System)
CONSTRUCTOR(System, void ())
METHOD(System, wait_event, std::optional<RoutedEvent> (std::chrono::steady_clock::time_point))
END_CLASS
FUNCTION(show_error, void (const std::string &, const std::string &))
FUNCTION(preferred_languages, std::vector<std::string> ())
FUNCTION(desktop_area, Rect ())
FUNCTION(clipboard_text, std::string ())
FUNCTION(set_clipboard_text, void (const std::string &))
FUNCTION(key_label, std::string (Key))
FUNCTION(pad_label, std::string (PadButton))
}
namespace platform {
CLASS(Typeface, Typeface)
CLASS(Ink, Typeface::Ink)
FIELD_ORDER(Typeface::Ink, SET(fill), SET(outline), SET(outline_width))
VALUE(Typeface::Ink::fill, Color)
VALUE(Typeface::Ink::outline, Color)
VALUE(Typeface::Ink::outline_width, int)
END_CLASS
CONSTRUCTOR(Typeface, void (const std::filesystem::path &, const std::filesystem::path &))
METHOD(Typeface, width, int (std::string_view, int))
METHOD(Typeface, render, Image (std::string_view, int, const Ink &))
END_CLASS
}
namespace platform {
CLASS(Texture, Texture)
METHOD(Texture, size, Size () const)
END_CLASS
CLASS(Window, Window)
CLASS(Options, Window::Options)
FIELD_ORDER(Window::Options, SET(title), SET(size), SET(place))
VALUE(Window::Options::title, std::string)
VALUE(Window::Options::size, Size)
VALUE(Window::Options::place, std::optional<Rect>)
END_CLASS
CONSTRUCTOR(Window, void (const Options &))
METHOD(Window, id, std::uint32_t () const)
METHOD(Window, pixels, Size () const)
METHOD(Window, has_focus, bool () const)
METHOD(Window, is_hidden, bool () const)
METHOD(Window, refresh_rate, int () const)
METHOD(Window, set_icon, void (const Image &))
METHOD(Window, set_full_screen, void (bool))
METHOD(Window, set_vsync, bool (bool))
METHOD(Window, set_text_input, void (const std::optional<Rect> &))
METHOD(Window, upload, Texture (const Image &))
METHOD(Window, draw, void (const Texture &, const Rect &, const Rect &, double, std::uint8_t))
METHOD(Window, fill, void (const Rect &, Color))
METHOD(Window, set_clip, void (const std::optional<Rect> &))
METHOD(Window, present, void ())
END_CLASS
}
namespace scene {
CLASS(Vec2, Vec2)
FIELD_ORDER(Vec2, SET(x), SET(y))
VALUE(Vec2::x, double)
VALUE(Vec2::y, double)
METHOD(Vec2, operator+, Vec2 (Vec2) const)
METHOD(Vec2, operator-, Vec2 (Vec2) const)
METHOD(Vec2, operator*, Vec2 (double) const)
METHOD(Vec2, operator*, Vec2 (Vec2) const)
METHOD(Vec2, operator/, Vec2 (double) const)
METHOD(Vec2, rotated, Vec2 (double) const)
END_CLASS
CLASS(Transform, Transform)
FIELD_ORDER(Transform, SET(position), SET(scale), SET(rotation))
VALUE(Transform::position, Vec2)
VALUE(Transform::scale, Vec2)
VALUE(Transform::rotation, double)
METHOD(Transform, apply, Vec2 (Vec2) const)
METHOD(Transform, around, Transform (const Transform &) const)
END_CLASS
CLASS(Camera, Camera)
FIELD_ORDER(Camera, SET(position), SET(zoom), SET(rotation), SET(viewport))
VALUE(Camera::position, Vec2)
VALUE(Camera::zoom, double)
VALUE(Camera::rotation, double)
VALUE(Camera::viewport, Vec2)
METHOD(Camera, to_screen, Vec2 (Vec2) const)
METHOD(Camera, to_world, Vec2 (Vec2) const)
END_CLASS
}
namespace scene {
CLASS(PointerEvent, PointerEvent)
FIELD_ORDER(PointerEvent, SET(kind), SET(screen), SET(world))
ENUMERATOR(PointerEvent::Kind::move, 0)
ENUMERATOR(PointerEvent::Kind::press, 1)
ENUMERATOR(PointerEvent::Kind::release, 2)
VALUE(PointerEvent::kind, Kind)
VALUE(PointerEvent::screen, Vec2)
VALUE(PointerEvent::world, Vec2)
END_CLASS
CLASS(Component, Component)
METHOD(Component, object, GameObject &() const)
METHOD(Component, set_enabled, void (bool))
METHOD(Component, is_live, bool () const)
END_CLASS
CLASS(GameObject, GameObject)
ALIAS(GameObject::Id, std::uint64_t)
CONSTRUCTOR(GameObject, void (Game &, GameObject *, std::string))
METHOD(GameObject, id, Id () const)
METHOD(GameObject, name, const std::string &() const)
METHOD(GameObject, game, Game &() const)
METHOD(GameObject, parent, GameObject *() const)
VALUE(GameObject::transform, Transform)
METHOD(GameObject, world_transform, Transform () const)
METHOD(GameObject, add_child, GameObject &(std::string, Vec2))
METHOD(GameObject, find, GameObject *(std::string_view) const)
METHOD(GameObject, set_active, void (bool))
METHOD(GameObject, is_active_in_hierarchy, bool () const)
METHOD(GameObject, destroy, void ())
METHOD(GameObject, destroy_children, void ())
END_CLASS
}
namespace scene {
CLASS(Game, Game)
METHOD(Game, world, GameObject &())
METHOD(Game, camera, Camera &())
METHOD(Game, update, void (double))
METHOD(Game, point, bool (PointerEvent::Kind, Vec2))
METHOD(Game, clear, void ())
END_CLASS
}
namespace server {
CLASS(Campaign, Campaign)
FIELD_ORDER(Campaign, SET(ids), SET(open))
VALUE(Campaign::ids, std::vector<std::string>)
VALUE(Campaign::open, std::function<content::SharedLevel (const std::string &)>)
END_CLASS
CLASS(LevelFile, LevelFile)
FIELD_ORDER(LevelFile, SET(level), SET(error), SET(is_revision))
VALUE(LevelFile::level, content::SharedLevel)
VALUE(LevelFile::error, std::string)
VALUE(LevelFile::is_revision, bool)
END_CLASS
CLASS(Errand, Errand)
FIELD_ORDER(Errand, SET(asker), SET(what), SET(dash))
VALUE(Errand::asker, wire::ConnectionId)
VALUE(Errand::what, std::variant<content::Played, wire::ReplayFile, wire::BoardRequest>)
VALUE(Errand::dash, content::SharedLevel)
END_CLASS
ENUMERATOR(Mode::playground, 0)
ENUMERATOR(Mode::campaign, 1)
ENUMERATOR(Mode::dash, 2)
CLASS(Config, Config)
FIELD_ORDER(Config, SET(name), SET(password), SET(max_players), SET(playground), SET(campaign), SET(dash), SET(level), SET(mode), SET(host_key), SET(random), SET(send_errand))
VALUE(Config::name, std::string)
VALUE(Config::password, std::string)
VALUE(Config::max_players, int)
VALUE(Config::playground, sim::Level)
VALUE(Config::campaign, Campaign)
VALUE(Config::dash, content::SharedLevel)
VALUE(Config::level, content::SharedLevel)
VALUE(Config::mode, Mode)
VALUE(Config::host_key, wire::Token)
VALUE(Config::random, std::function<std::uint64_t ()>)
VALUE(Config::send_errand, std::function<void (Errand)>)
END_CLASS
CLASS(Server, Server)
METHOD(Server, world, const sim::World &() const)
METHOD(Server, handle_level, void (const LevelFile &))
METHOD(Server, handle_answer, void (wire::ConnectionId, const wire::ServerMessage &))
END_CLASS
FUNCTION(make_server, std::unique_ptr<Server> (Config))
FUNCTION(make_successor, std::unique_ptr<Server> (Config, const wire::Legacy &))
}
namespace sim {
CLASS(Recorder, Recorder)
CONSTRUCTOR(Recorder, void (std::uint64_t, Step))
CONSTRUCTOR(Recorder, void (Recording, World))
METHOD(Recorder, perform, void (const Level &, Deed))
METHOD(Recorder, step, void (const Level &, const Inputs &))
METHOD(Recorder, rewind, void (Step, World))
METHOD(Recorder, set_paused, void (bool))
METHOD(Recorder, world, const World &() const)
METHOD(Recorder, recording, const Recording &() const)
END_CLASS
}
namespace store {
CLASS(FileLock, FileLock)
CONSTRUCTOR(FileLock, void (const std::filesystem::path &))
METHOD(FileLock, try_lock, bool ())
END_CLASS
}
namespace store {
ALIAS(Bindings, std::array<int, sim::kKeyCount>)
CLASS(Settings, Settings)
FIELD_ORDER(Settings, SET(name), SET(language), SET(left_keys), SET(right_keys), SET(pad_buttons), SET(effects_volume), SET(music_volume), SET(full_screen), SET(vsync), SET(frame_cap), SET(reduced_motion), SET(hints_seen), SET(recent_addresses))
VALUE(Settings::name, std::string)
VALUE(Settings::language, std::string)
VALUE(Settings::left_keys, Bindings)
VALUE(Settings::right_keys, Bindings)
VALUE(Settings::pad_buttons, Bindings)
VALUE(Settings::effects_volume, int)
VALUE(Settings::music_volume, int)
VALUE(Settings::full_screen, bool)
VALUE(Settings::vsync, bool)
VALUE(Settings::frame_cap, int)
VALUE(Settings::reduced_motion, bool)
VALUE(Settings::hints_seen, bool)
VALUE(Settings::recent_addresses, std::vector<std::string>)
END_CLASS
CLASS(Trouble, Trouble)
FIELD_ORDER(Trouble, SET(kind), SET(cause), SET(kept_as))
ENUMERATOR(Trouble::Kind::set_aside, 0)
ENUMERATOR(Trouble::Kind::unreadable, 1)
ENUMERATOR(Trouble::Kind::not_saved, 2)
VALUE(Trouble::kind, Kind)
VALUE(Trouble::cause, std::string)
VALUE(Trouble::kept_as, std::string)
END_CLASS
CLASS(SettingsFile, SettingsFile)
CONSTRUCTOR(SettingsFile, void (std::filesystem::path))
METHOD(SettingsFile, get, const Settings &() const)
METHOD(SettingsFile, update, void (const std::function<void (Settings &)> &))
METHOD(SettingsFile, take_trouble, std::optional<Trouble> ())
END_CLASS
}
namespace store {
FUNCTION(usual_data_folder, std::filesystem::path ())
FUNCTION(save_replay, std::optional<Trouble> (const std::filesystem::path &, const std::string &, const std::string &))
FUNCTION(saved_replays, std::vector<std::filesystem::path> (const std::filesystem::path &))
}
namespace store {
ALIAS(BestTimes, std::map<std::string, std::map<int, sim::Step>>)
CLASS(Records, Records)
CONSTRUCTOR(Records, void (std::filesystem::path))
METHOD(Records, best_times, BestTimes ())
METHOD(Records, note_clear, void (const std::string &, int, sim::Step))
METHOD(Records, take_trouble, std::optional<Trouble> ())
END_CLASS
}
namespace store {
CLASS(Scores, Scores)
ENUMERATOR(Scores::Board::own, 0)
ENUMERATOR(Scores::Board::server, 1)
CLASS(Entry, Scores::Entry)
FIELD_ORDER(Scores::Entry, SET(tables), SET(key), SET(line), SET(replay))
VALUE(Scores::Entry::tables, std::string)
VALUE(Scores::Entry::key, std::string)
VALUE(Scores::Entry::line, sim::HighScore)
VALUE(Scores::Entry::replay, std::string)
END_CLASS
CONSTRUCTOR(Scores, void (std::filesystem::path, Board))
METHOD(Scores, top, std::vector<sim::HighScore> (const std::string &))
METHOD(Scores, table_sets, std::vector<std::string> ())
METHOD(Scores, replay, std::optional<std::string> (std::int64_t))
METHOD(Scores, add, std::optional<int> (Entry))
METHOD(Scores, take_trouble, std::optional<Trouble> ())
END_CLASS
}
namespace wire {
VALUE(kNicknameLimit, const std::size_t)
VALUE(kPartyNameLimit, const std::size_t)
VALUE(kPasswordLimit, const std::size_t)
VALUE(kChatLimit, const std::size_t)
FUNCTION(text_problem, std::optional<std::string> (std::string_view, std::size_t))
FUNCTION(printable, std::string (std::string_view, std::size_t))
}
}
