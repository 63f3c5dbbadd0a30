#pragma once

#include <map>
#include <optional>
#include <string>

#include "piggyback/server/server.hpp"

namespace piggyback::server {

/// All that a party can play by id, and what follows what. The playground's id is empty.
class Catalogue {
public:
    explicit Catalogue(const Config& config);

    bool has(const std::string& id) const;
    /// Throws content::BadMap.
    content::SharedLevel open(const std::string& id) const;
    /// What the playlist has after it; nothing for one that is not in the playlist.
    std::optional<std::string> after(const std::string& id) const;
    /// What `config` asks to start with. Throws content::BadMap.
    std::string first(const Config& config) const;

private:
    LevelSource source_;
    /// Those that the server was given ready.
    std::map<std::string, content::SharedLevel> loaded_;
};

/// The id by which the wire knows it.
std::string wire_id(const std::string& id);

}  // namespace piggyback::server
