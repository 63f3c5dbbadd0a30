#include "piggyback/wire/detail/workshop.hpp"

#include <algorithm>
#include <array>

#include "bits.hpp"
#include "piggyback/sim/props.hpp"
#include "piggyback/wire/detail/edit_cost.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {
namespace {

/// No sum of a few of them overflows.
constexpr std::int64_t kLargestInEdit = 1 << 24;
/// A run for each tile, and a change for each property.
constexpr std::size_t kMostInState =
    std::size_t{sim::edit::kWidest} * sim::edit::kTallest + sim::edit::kMostProperties * sim::kMostProps * 3;
constexpr std::size_t kMostMachines = 4096;

/// This and DraftReader have the same functions, so that each layout is written once.
class DraftWriter {
public:
    void number(int value) { bits_.integer(value); }
    void count(std::int64_t value) { bits_.natural(value); }
    void word(std::uint32_t value) { bits_.natural(value); }
    void flag(bool value) { bits_.flag(value); }
    void keys(sim::Keys value) { bits_.fixed(value, sim::kKeyCount); }

    void text(const std::string& text, std::size_t longest = sim::edit::kLongestValue) {
        const std::string sent = text.substr(0, longest);
        bits_.natural(std::ssize(sent));
        for (const char byte : sent) bits_.fixed(static_cast<std::uint8_t>(byte), 8);
    }

    void entries(const auto& map, std::size_t /*most*/, auto entry) {
        bits_.natural(std::ssize(map));
        for (const auto& [key, value] : map) entry(key, value);
    }

    void changes(const sim::edit::Changes& changes, std::size_t most);
    Bytes finish() { return bits_.finish(); }

private:
    BitWriter bits_;
};

class DraftReader {
public:
    explicit DraftReader(ByteView body) : bits_(body) {}

    void number(int& value) {
        const std::int64_t read = bits_.integer();
        bits_.require(std::abs(read) <= kLargestInEdit);
        value = static_cast<int>(read);
    }

    /// Half of the range is left for counting on.
    void count(std::int64_t& value) {
        value = bits_.natural();
        bits_.require(value < std::int64_t{1} << 44);
    }

    void word(std::uint32_t& value) { value = static_cast<std::uint32_t>(bits_.natural()); }
    void flag(bool& value) { value = bits_.flag(); }
    void keys(sim::Keys& value) { value = static_cast<sim::Keys>(bits_.fixed(sim::kKeyCount)); }

    void text(std::string& text, std::size_t longest = sim::edit::kLongestValue) {
        text.resize(length(longest));
        for (char& byte : text) byte = static_cast<char>(bits_.fixed(8));
        // It goes into a file and onto screens. Mending it may make it longer.
        text = printable(text, longest);
        if (text.size() > longest) text.clear();
    }

    template <typename Key, typename Value>
    void entries(std::map<Key, Value>& map, std::size_t most, auto entry) {
        for (std::size_t left = length(most); left > 0 && bits_.ok(); --left) {
            std::pair<Key, Value> read;
            entry(read.first, read.second);
            map.insert(std::move(read));
        }
    }

    void changes(sim::edit::Changes& changes, std::size_t most);

    void finish(const char* complaint) const {
        if (!bits_.ok()) throw Malformed(complaint);
    }

private:
    std::size_t length(std::size_t most) {
        const auto read = static_cast<std::size_t>(bits_.natural());
        bits_.require(read <= most);
        return bits_.ok() ? read : 0;
    }

    BitReader bits_;
};

template <typename Value, typename Wanted>
concept Is = std::same_as<std::remove_const_t<Value>, Wanted>;

void lay_out(auto& io, Is<sim::edit::Place> auto& place) {
    for (auto* length : {&place.x, &place.y, &place.w, &place.h}) io.number(*length);
}

void lay_out(auto& io, Is<sim::edit::Paint> auto& paint) {
    for (auto* number : {&paint.x, &paint.y, &paint.length}) io.number(*number);
    io.word(paint.tile);
}

void lay_out(auto& io, Is<sim::edit::Add> auto& add) {
    io.number(add.id);
    io.text(add.object.kind);
    lay_out(io, add.object.place);
    io.text(add.object.name);
    io.entries(add.object.properties, sim::edit::kMostProperties, [&](auto& name, auto& value) {
        io.text(name);
        io.text(value);
    });
}

void lay_out(auto& io, Is<sim::edit::Remove> auto& remove) {
    io.number(remove.id);
}

void lay_out(auto& io, Is<sim::edit::Move> auto& move) {
    io.number(move.id);
    lay_out(io, move.place);
}

void lay_out(auto& io, Is<sim::edit::Set> auto& set) {
    io.number(set.id);
    io.text(set.name);
    io.text(set.value);
}

void lay_out(auto& io, Is<sim::edit::Resize> auto& resize) {
    io.number(resize.width);
    io.number(resize.height);
}

void lay_out(auto& io, Is<Edit> auto& message) {
    io.word(message.draft);
    io.count(message.serial);
    io.changes(message.changes, sim::edit::kMostChanges);
}

void lay_out(auto& io, Is<Edited> auto& message) {
    io.count(message.number);
    io.number(message.author);
    lay_out(io, message.edit);
}

void lay_out(auto& io, Is<DraftState> auto& state) {
    io.word(state.draft);
    io.number(state.level);
    io.text(state.key, Format<DraftState>::kLongestKey);
    io.count(state.number);
    io.number(state.receiver);
    io.flag(state.is_locked);
    io.entries(state.serials, kMostMachines, [&](auto& machine, auto& serial) {
        io.number(machine);
        io.count(serial);
    });
    io.changes(state.changes, kMostInState);
}

void lay_out(auto& io, Is<Cursor> auto& cursor) {
    for (auto* number : {&cursor.id, &cursor.x, &cursor.y, &cursor.selected}) io.number(*number);
    io.flag(cursor.is_trying);
    if (!cursor.is_trying) return;
    io.keys(cursor.keys);
    io.number(cursor.vy);
}

void DraftWriter::changes(const sim::edit::Changes& changes, std::size_t /*most*/) {
    bits_.natural(std::ssize(changes));
    for (const sim::edit::Change& change : changes) {
        bits_.fixed(change.index(), 4);
        std::visit([this](const auto& content) { lay_out(*this, content); }, change);
    }
}

void DraftReader::changes(sim::edit::Changes& changes, std::size_t most) {
    const std::array<sim::edit::Change, std::variant_size_v<sim::edit::Change>> kinds{
        sim::edit::Paint{}, sim::edit::Add{}, sim::edit::Remove{},
        sim::edit::Move{},  sim::edit::Set{}, sim::edit::Resize{}};
    for (std::size_t left = length(most); left > 0 && bits_.ok(); --left) {
        const std::size_t kind = bits_.fixed(4);
        bits_.require(kind < kinds.size());
        if (bits_.ok())
            std::visit([this](auto& content) { lay_out(*this, content); }, changes.emplace_back(kinds.at(kind)));
    }
}

Bytes write_laid_out(const auto& message) {
    DraftWriter out;
    lay_out(out, message);
    return out.finish();
}

bool is_within_limits(const Edit& edit) {
    return cost_of(edit.changes) <= kHighestEditCost;
}

bool is_within_limits(const Edited& edited) {
    return is_within_limits(edited.edit);
}

/// Each change of size has all the tiles copied.
bool is_within_limits(const DraftState& state) {
    const auto is_resize = [](const sim::edit::Change& change) {
        return std::holds_alternative<sim::edit::Resize>(change);
    };
    return std::ranges::count_if(state.changes, is_resize) <= 1;
}

bool is_within_limits(const Cursor& /*cursor*/) {
    return true;
}

template <typename Message>
Message read_laid_out(ByteView body, const char* complaint) {
    DraftReader in(body);
    Message message;
    lay_out(in, message);
    in.finish(complaint);
    if (!is_within_limits(message)) throw Malformed(complaint);
    return message;
}

std::int64_t cost_of_property(const std::string& name, const std::string& value) {
    constexpr std::int64_t kBytesInOne = 16;
    return 1 + (std::ssize(name) + std::ssize(value)) / kBytesInOne;
}

}  // namespace

std::int64_t cost_of(const sim::edit::Change& change) {
    constexpr std::int64_t kTilesInOne = 32;
    constexpr std::int64_t kCostOfResize = 250;
    if (const auto* paint = std::get_if<sim::edit::Paint>(&change))
        return 1 + std::clamp(paint->length, 0, sim::edit::kWidest) / kTilesInOne;
    if (const auto* set = std::get_if<sim::edit::Set>(&change)) return cost_of_property(set->name, set->value);
    const auto* add = std::get_if<sim::edit::Add>(&change);
    if (add == nullptr) return std::holds_alternative<sim::edit::Resize>(change) ? kCostOfResize : 1;
    std::int64_t cost = cost_of_property(add->object.kind, add->object.name);
    for (const auto& [name, value] : add->object.properties) cost += cost_of_property(name, value);
    return cost;
}

std::int64_t cost_of(const sim::edit::Changes& changes) {
    std::int64_t cost = 0;
    for (const sim::edit::Change& change : changes) cost += cost_of(change);
    return cost;
}

Bytes Format<Edit>::pack(const Edit& edit) {
    return write_laid_out(edit);
}

Edit Format<Edit>::unpack(ByteView body) {
    return read_laid_out<Edit>(body, "an edit cannot be read");
}

Bytes Format<Edited>::pack(const Edited& edited) {
    return write_laid_out(edited);
}

Edited Format<Edited>::unpack(ByteView body) {
    return read_laid_out<Edited>(body, "an edit cannot be read");
}

Bytes Format<DraftState>::pack(const DraftState& state) {
    return write_laid_out(state);
}

DraftState Format<DraftState>::unpack(ByteView body) {
    return read_laid_out<DraftState>(body, "a draft cannot be read");
}

Bytes Format<Cursor>::pack(const Cursor& cursor) {
    return write_laid_out(cursor);
}

Cursor Format<Cursor>::unpack(ByteView body) {
    return read_laid_out<Cursor>(body, "a cursor cannot be read");
}

}  // namespace piggyback::wire
