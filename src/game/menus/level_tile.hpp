#pragma once

#include <map>
#include <optional>

#include "map/thumbnail.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {

/// A level's button: its picture, its title, and its best time for the present size of party.
class LevelTile : public Widget {
public:
    static constexpr Vec2 kSize{188, 116};

    /// Best times, by size of party.
    using Times = std::map<int, sim::Step>;

    struct Options {
        std::string id;
        /// A level's title is added to it.
        std::string label;
        Times times;
        std::function<int()> party_size;
        /// Gets every command, and returns whether it used it.
        std::function<bool(Command)> on_command;
        /// It may be, without a time.
        bool is_cleared = false;
    };

    LevelTile(Ui& ui, Options options) : Widget(ui, kSize), options_(std::move(options)) {}

    bool on_command(Command command, bool /*by_pad*/) override { return options_.on_command(command); }
    void draw(Painter& painter) override;

    /// Adds the picture and the title, which are slow to get. A null level has neither.
    void load(const content::SharedLevel& level, const WorldServices& services);
    bool is_loaded() const { return is_loaded_; }
    const std::string& id() const { return options_.id; }
    /// All of its best times, in a line.
    std::string times_text() const;

private:
    Options options_;
    bool is_loaded_ = false;
    std::optional<Thumbnail> thumbnail_;
};

}  // namespace piggyback::game
