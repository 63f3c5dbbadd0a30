#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/content/level.hpp"
#include "piggyback/store/records.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

/// This machine's copy of the campaign, for titles and pictures, and its best times. What is played is the host's.
class LevelCatalog {
public:
    LevelCatalog(const std::filesystem::path& assets, const std::filesystem::path& data_folder);

    struct Group {
        std::string title;
        std::vector<std::string> ids;
    };

    std::vector<Group> groups(const Strings& strings) const;
    const std::vector<std::string>& ids() const { return ids_; }
    bool has(const std::string& id) const;
    /// Read when first asked for. Null if it cannot be.
    const content::SharedLevel& level(const std::string& id);

    store::Records records;

private:
    std::string folder_;
    std::vector<std::string> ids_;
    std::map<std::string, content::SharedLevel> levels_;
};

}  // namespace piggyback::game
