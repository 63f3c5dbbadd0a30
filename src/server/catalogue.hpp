#pragma once

#include <map>
#include <optional>
#include <string>

#include "piggyback/server/server.hpp"

namespace piggyback::server {

/// All that a party can play by id, and in which order. The playground's id is empty.
class Catalogue {
public:
    explicit Catalogue(const Config& config);

    bool has(const std::string& id) const;
    /// Throws content::BadMap.
    content::SharedLevel open(const std::string& id) const;
    /// The id that follows `id` in the playlist; nothing if `id` is not in the playlist.
    std::optional<std::string> after(const std::string& id) const;
    /// What `config` asks to start with. Throws content::BadMap.
    std::string first(const Config& config) const;

private:
    LevelSource source_;
    /// The levels that came already loaded in the Config, by id.
    std::map<std::string, content::SharedLevel> loaded_;
};

/// The id as it is sent on the wire, where the playground's is empty.
std::string wire_id(const std::string& id);

}  // namespace piggyback::server
