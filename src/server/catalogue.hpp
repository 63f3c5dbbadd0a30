#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/server/server.hpp"

namespace piggyback::server {

/// All that a party can play by id, and in which order. The playground's id is empty.
class Catalogue {
public:
    explicit Catalogue(const Config& config);

    /// Gives players' own levels the ids of content::listed_id, in place of any earlier ones.
    void set_list(const std::vector<content::SharedLevel>& levels);

    bool has(const std::string& id) const;
    /// Throws content::BadMap.
    content::SharedLevel open(const std::string& id) const;
    /// The id that follows `id` in the playlist; nothing if `id` is not in the playlist.
    std::optional<std::string> after(const std::string& id) const;
    /// Null if the id is no cup's.
    const content::CupPlan* cup(const std::string& id) const;
    /// The id itself, unless it is a pool's.
    std::string pick(const std::string& id, const std::function<std::uint64_t()>& dice) const;
    /// Empty for an id that is in no pool.
    std::string pool_of(const std::string& id) const;

    bool ends_world(const std::string& id) const;
    /// What Mix draws its next turn from, after that id: lists, of which a later one is for a party that can play
    /// nothing in the earlier.
    std::vector<std::vector<std::string>> mix_after(const std::string& id) const;

    struct Needs {
        int rules_version = 1;
        const sim::Mode* mode = nullptr;
    };
    /// What it takes to play it. One that cannot be read takes nothing, as trying to play it tells why.
    Needs needs_of(const std::string& id) const;

    /// What `config` asks to start with. Throws content::BadMap.
    std::string first(const Config& config) const;

private:
    LevelSource source_;
    bool repeats_list_;
    /// The levels that came already loaded, by id.
    std::map<std::string, content::SharedLevel> loaded_;
    mutable std::map<std::string, Needs> needs_;
};

/// The id as it is sent on the wire, where the playground's is empty.
std::string wire_id(const std::string& id);

}  // namespace piggyback::server
