#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/store/detail/draft_writer.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::store {

/// A data folder, and beside it a folder in which somebody works with Tiled.
class WithLevels : public testing::Test {
protected:
    static constexpr const char* kStock = PIGGYBACK_BUILD_DIR "/share/piggyback/levels";

    static content::Bundle titled(const std::string& title, content::Properties more = {}) {
        static const content::Bundle kExample = content::load_level(std::string(kStock) + "/example.tmx").bundle;
        content::Bundle bundle = kExample;
        more.insert({{"title", title}, {"title_ko", ""}});
        bundle.files[bundle.map] = content::with_properties(bundle.files[bundle.map], more);
        return bundle;
    }

    static std::string map_of(const content::Bundle& bundle) { return bundle.files.at(bundle.map); }
    static std::string bytes_of(const std::filesystem::path& file) {
        return content::read_from_disk(file.string(), 1 << 24);
    }

    static void put(const std::filesystem::path& file, const std::string& bytes) {
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
    }

    /// With all of its files. Returns the map's path.
    std::filesystem::path put_in_project(const content::Bundle& bundle) const {
        for (const auto& [name, bytes] : bundle.files) put(project / name, bytes);
        return project / bundle.map;
    }

    /// Sorted.
    std::vector<std::string> titles() const {
        std::vector<std::string> all;
        for (const LevelEntry& entry : list_levels(folder.path())) all.push_back(folder.open(entry.id).title("en"));
        std::ranges::sort(all);
        return all;
    }

    tests::TempFolder temp;
    const std::filesystem::path data = temp.path / "data";
    const std::filesystem::path project = temp.path / "project";
    LevelFolder folder{data, kStock};
    DraftWriter drafts{folder};
};

}  // namespace piggyback::store
