// From the objects of a map to sim's props. In properties, lengths are tiles and times are seconds.
#include "props.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/sim/world.hpp"
#include "solids.hpp"

namespace piggyback::content {
namespace {

using sim::Kind;
using sim::Side;

constexpr double kStepsPerSecond = std::chrono::seconds(1) / sim::kStepTime;
constexpr double kLongestMove = 1024;
constexpr double kLongestTime = 3600;

struct Class {
    std::string_view name;
    Kind kind;
    /// The defaults.
    Side facing = Side::up;
    double speed = 0;
    double seconds = 0;
};

constexpr std::array kClasses{
    Class{"key", Kind::key},
    Class{"shield", Kind::shield},
    Class{"door", Kind::door},
    Class{"checkpoint", Kind::checkpoint},
    Class{"switch", Kind::plate},
    Class{"coin", Kind::coin},
    Class{"timer", Kind::timer, Side::up, 0, 10},
    Class{"gate", Kind::gate, Side::up, 10},
    Class{"bridge", Kind::bridge, Side::right, 12},
    Class{"lift", Kind::lift, Side::up, 2.5, 1},
    Class{"platform", Kind::platform, Side::up, 2.5, 1.5},
    Class{"ledge", Kind::platform, Side::up, 2.5, 1.5},
    Class{"block", Kind::block},
    Class{"crate", Kind::crate},
    Class{"spring", Kind::spring},
    Class{"fan", Kind::fan, Side::up, 5},
    Class{"ladder", Kind::ladder},
    Class{"pool", Kind::pool},
    Class{"rope", Kind::rope},
    Class{"spikes", Kind::spikes},
    Class{"beam", Kind::beam, Side::left},
    Class{"light", Kind::light},
};

const Class* class_named(std::string_view name) {
    const auto* found = std::ranges::find(kClasses, name, &Class::name);
    return found != kClasses.end() ? found : nullptr;
}

/// One marker's properties, for one size of party. A bad value is reported, and the default is used.
class Settings {
public:
    Settings(const Marker& marker, int players, Level& level) : marker_(marker), players_(players), level_(level) {}

    double number(const std::string& name, double otherwise, double least, double most) {
        const std::string text = take(name);
        if (text.empty()) return otherwise;
        try {
            const double value = Formula(text).value([this](const std::string& word, std::span<const double> given) {
                return word == "n" && given.empty() ? std::optional<double>(players_) : std::nullopt;
            });
            if (value >= least && value <= most) return value;
            throw BadMap(fmt::format("it must be from {} to {}", least, most));
        } catch (const BadMap& error) {
            complain(name, text, error.what());
        }
        return otherwise;
    }

    bool flag(const std::string& name, bool otherwise) {
        return number(name, otherwise ? 1 : 0, -kFurthest, kFurthest) != 0;
    }
    int count(const std::string& name, int otherwise) {
        return static_cast<int>(std::ceil(number(name, otherwise, 0, sim::kMostProps)));
    }
    int steps(const std::string& name, double otherwise) {
        return static_cast<int>(std::lround(number(name, otherwise, 0, kLongestTime) * kStepsPerSecond));
    }
    sim::Length length(const std::string& name, double otherwise = 0) {
        const double tiles = number(name, otherwise, -kLongestMove, kLongestMove);
        return static_cast<sim::Length>(std::lround(tiles * sim::kBodyPixels)) * sim::kPixel;
    }

    template <typename Value>
    Value choice(const std::string& name, std::initializer_list<std::string_view> words, Value otherwise) {
        const std::string text = take(name);
        const auto found = std::ranges::find(words, text);
        if (found != words.end()) return static_cast<Value>(found - words.begin());
        std::string all;
        for (const std::string_view word : words) all += (all.empty() ? "" : ", ") + std::string(word);
        if (!text.empty()) complain(name, text, "it must be one of " + all);
        return otherwise;
    }

    void report_unknown() {
        for (const auto& [name, value] : marker_.properties) {
            if (known_.contains(name) || name.starts_with("target") || name == "piggyback" || name == "note") continue;
            report(level_, &marker_, fmt::format("the game knows no property \"{:.80}\"", name));
        }
    }

private:
    std::string take(const std::string& name) {
        known_.insert(name);
        const auto found = marker_.properties.find(name);
        return found != marker_.properties.end() ? folded(found->second) : "";
    }

    void complain(const std::string& name, const std::string& text, const std::string& cause) {
        report(level_, &marker_, fmt::format("its {} is \"{:.80}\", but {}", name, text, cause));
    }

    const Marker& marker_;
    int players_;
    Level& level_;
    std::set<std::string> known_;
};

/// The least speed that rises that far.
sim::Length launch_speed(double tiles) {
    sim::Length speed = 0;
    for (double risen = 0; risen < tiles * sim::kBodySize && speed < sim::kTopSpeed; risen += speed)
        speed += sim::kGravity;
    return speed;
}

sim::Prop read_prop(const Marker& marker, Settings settings) {
    const Class& type = *class_named(marker.kind);
    sim::Prop prop{.kind = type.kind, .box = marker.box.moved(settings.length("shift_x"), -settings.length("shift_y"))};
    prop.box = {prop.box.left - settings.length("grow_left"), prop.box.bottom - settings.length("grow_down"),
                prop.box.right + settings.length("grow_right"), prop.box.top + settings.length("grow_up")};
    prop.present = settings.flag("when", true) && !prop.box.is_empty();
    prop.facing = settings.choice("facing", {"left", "right", "up", "down"}, type.facing);
    prop.need = std::max(settings.count("need", 1), 1);
    prop.owner = settings.count("owner", 0);
    prop.latch = settings.choice("mode", {"hold", "toggle", "once"}, sim::Latch::hold);
    const bool travels = type.kind == Kind::lift || type.kind == Kind::platform;
    prop.one_way = settings.flag("oneway", type.name == "ledge") && travels;
    prop.travel_x = settings.length("travel_x") * (travels ? 1 : 0);
    prop.travel_y = settings.length("travel_y") * (travels ? -1 : 0);
    const double speed = settings.number("speed", type.speed, 0.1, 20) * sim::kBodySize / kStepsPerSecond;
    const double height = settings.number("height", 5, 0.5, 50);
    prop.speed = type.kind == Kind::spring ? launch_speed(height) : static_cast<sim::Length>(std::lround(speed));
    prop.rope_length = static_cast<sim::Length>(settings.number("length", 3, 1.5, 50) * sim::kBodySize);
    prop.duration = settings.steps("seconds", type.seconds);
    prop.signals = settings.count("signals", 0);
    prop.inverted = settings.flag("invert", false);
    prop.time_on = settings.steps("on", 0);
    prop.time_off = settings.steps("off", 0);
    prop.phase = settings.steps("phase", 0);
    settings.report_unknown();
    return prop;
}

bool is_source(const Marker& marker) {
    return marker.kind == "switch" || marker.kind == "coin" || marker.kind == "timer";
}

/// For each marker, those that name it, by its id or its name, in a property whose name begins with "target".
std::vector<std::set<int>> find_sources(const std::vector<const Marker*>& markers, Level& level) {
    std::vector<std::set<int>> sources(markers.size());
    for (int from = 0; from < std::ssize(markers); ++from) {
        const Marker& source = *markers[from];
        bool wired = false;
        for (const auto& [name, value] : source.properties) {
            const std::string target = folded(value);
            if (!name.starts_with("target") || target.empty() || target == "0") continue;
            wired = true;
            bool found = false;
            for (std::size_t to = 0; to < markers.size(); ++to) {
                if (markers[to]->name != target && std::to_string(markers[to]->id) != target) continue;
                found = true;
                if (is_source(source)) sources[to].insert(from);
            }
            if (!found)
                report(level, &source,
                       fmt::format("its {} is \"{:.80}\", but no prop has that id or name", name, target));
        }
        if (wired && !is_source(source)) report(level, &source, "only a switch, a coin or a timer can have a target");
        if (!wired && is_source(source)) report(level, &source, "it is wired to nothing: set its target");
    }
    return sources;
}

void check_use(const Marker& marker, const sim::Prop& prop, bool wired, int players, Level& level) {
    const bool waits = prop.kind == Kind::gate || prop.kind == Kind::bridge || prop.kind == Kind::timer;
    const auto problem = [&](const std::string& cause) { report(level, &marker, cause); };
    if (waits && !wired && sim::steps_to_turn(prop, 0) == 0) problem("nothing is wired to it");
    if ((prop.time_on == 0) != (prop.time_off == 0)) problem("it needs both \"on\" and \"off\" to work in turns");
    if (!prop.present) return;
    if (prop.kind == Kind::lift && prop.travel_x == 0 && prop.travel_y == 0)
        problem("it goes nowhere: set its travel_y");
    if (prop.kind == Kind::crate && prop.need > (prop.owner != 0 ? 1 : players)) {
        problem("it needs more pushers than a party can have: try \"n\"");
    }
    if (!prop.sources.empty() && prop.signals > std::ssize(prop.sources))
        problem("it needs more signals than it has wires");
}

}  // namespace

bool is_game_class(const std::string& kind) {
    const std::string name = folded(kind);
    return name == "spawn" || class_named(name) != nullptr;
}

std::string Marker::label() const {
    return name.empty() ? fmt::format("object {} ({})", id, kind)
                        : fmt::format("object {} ({} \"{:.80}\")", id, kind, name);
}

void report(Level& level, const Marker* marker, const std::string& cause) {
    if (level.problems.size() >= kMostProblems) return;
    const std::string problem = level.bundle.map + ": " + (marker != nullptr ? marker->label() + ": " : "") + cause;
    if (std::ranges::count(level.problems, problem) == 0) level.problems.push_back(problem);
}

std::vector<Marker> find_markers(const Map& map, double scale) {
    std::vector<Marker> markers;
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (!is_game_class(object.kind)) continue;
            if (std::ssize(markers) == sim::kMostProps)
                throw BadMap(fmt::format("it has more than {} props", sim::kMostProps));
            const Tile* tile = map.tile(object.cell);
            markers.push_back({object.id, folded(object.name), folded(object.kind),
                               box_around(outline_of(map, layer, object), scale),
                               merged(tile != nullptr ? tile->properties : Properties{}, object.properties)});
            if (markers.back().properties.size() > 64) throw BadMap(markers.back().label() + " has over 64 properties");
        }
    }
    std::ranges::stable_sort(markers, {}, &Marker::id);
    return markers;
}

void read_props(const std::vector<Marker>& markers, Level& level) {
    std::vector<const Marker*> props;
    for (const Marker& marker : markers) {
        if (marker.kind == "spawn") continue;
        props.push_back(&marker);
        level.prop_objects.push_back(marker.id);
        level.prop_names.push_back(marker.name);
        if (marker.box.is_empty()) report(level, &marker, "it has no size");
    }
    const std::vector<std::set<int>> sources = find_sources(props, level);
    int players = sim::kSmallestParty;
    for (std::vector<sim::Prop>& layout : level.rules.layouts) {
        for (const Marker* marker : props) layout.push_back(read_prop(*marker, {*marker, players, level}));
        for (std::size_t index = 0; index < layout.size(); ++index) {
            sim::Prop& prop = layout[index];
            std::ranges::copy_if(sources[index], std::back_inserter(prop.sources),
                                 [&](int from) { return layout[from].present; });
            if (prop.signals == 0) prop.signals = prop.kind == Kind::timer ? static_cast<int>(prop.sources.size()) : 1;
            check_use(*props[index], prop, !sources[index].empty(), players, level);
        }
        ++players;
    }
}

}  // namespace piggyback::content
