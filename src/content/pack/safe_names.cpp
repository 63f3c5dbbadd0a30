#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "pack/entry_names.hpp"
#include "pack/references.hpp"
#include "piggyback/content/detail/level_file.hpp"

namespace piggyback::content {
namespace {

/// Gives each file of a bundle a safe name of its own.
class SafeNamer {
public:
    explicit SafeNamer(const Bundle& bundle) : bundle_(bundle), reached_(reached_files(bundle)) {
        owners_[kManifestName] = "";
        take(bundle.map, safe_last_part(bundle.map));
        for (const auto& [name, file] : reached_) {
            if (!names_.contains(name) && is_safe_name(name)) take(name, name);
        }
        // What a file refers to is named before it, so that two copies of the game's own files can become one.
        for (const FileRole role : {FileRole::picture, FileRole::tileset, FileRole::object_template}) {
            for (const auto& [name, file] : reached_) {
                if (file.role == role && !names_.contains(name)) rename(name);
            }
        }
    }

    Bundle renamed() const {
        Bundle result{names_.at(bundle_.map)};
        for (const auto& [name, new_name] : names_) {
            if (owners_.at(caseless(new_name)) == name) result.files[new_name] = rewritten(name, new_name);
        }
        return result;
    }

private:
    /// Fails if some system would take it for another file or folder, or one of its folders for a file.
    bool take(const std::string& name, const std::string& new_name) {
        const std::string key = caseless(new_name);
        const auto inside = owners_.lower_bound(key + "/");
        if (owners_.contains(key) || (inside != owners_.end() && inside->first.starts_with(key + "/"))) return false;
        for (std::size_t slash = key.find('/'); slash != std::string::npos; slash = key.find('/', slash + 1)) {
            if (owners_.contains(key.substr(0, slash))) return false;
        }
        owners_[key] = name;
        names_[name] = new_name;
        return true;
    }

    void rename(const std::string& name) {
        if (const std::string stock = stock_name(name); is_safe_name(stock)) {
            if (take(name, stock)) return;
            if (const auto owner = owners_.find(stock); owner != owners_.end() && are_alike(name, owner->second)) {
                names_[name] = names_.at(owner->second);
                return;
            }
        }
        const std::string last = safe_last_part(name);
        for (std::string folder = "files"; !take(name, fmt::format("{}/{}", folder, last));)
            folder = fmt::format("files-{}", ++folders_);
    }

    bool are_alike(const std::string& one, const std::string& other) const {
        const auto new_name = [this](const std::string& name) {
            return names_.contains(name) ? names_.at(name) : name;
        };
        return bundle_.files.at(one) == bundle_.files.at(other) &&
               std::ranges::equal(reached_.at(one).targets, reached_.at(other).targets, {}, new_name, new_name);
    }

    std::string rewritten(const std::string& name, const std::string& new_name) const {
        const std::string& bytes = bundle_.files.at(name);
        if (reached_.at(name).role == FileRole::picture) return bytes;
        // What each reference would mean from the new place, in the order in which they are visited.
        std::vector<std::string> meant;
        visit_references(new_name, bytes, [&](const std::string& target, FileRole /*role*/) {
            meant.push_back(target);
            return std::nullopt;
        });
        auto next = meant.begin();
        return visit_references(name, bytes, [&](const std::string& target, FileRole /*role*/) {
            const std::string& unchanged = *next++;
            const auto found = names_.find(target);
            std::optional<std::string> reference;
            if (found != names_.end() && found->second != unchanged) {
                const std::filesystem::path folder = std::filesystem::path(new_name).parent_path();
                reference = std::filesystem::path(found->second).lexically_relative(folder).generic_string();
            }
            return reference;
        });
    }

    const Bundle& bundle_;
    std::map<std::string, ReachedFile> reached_;
    /// New names by old ones, and old names by caseless new ones.
    std::map<std::string, std::string> names_;
    std::map<std::string, std::string> owners_;
    int folders_ = 1;
};

}  // namespace

Bundle with_safe_names(const Bundle& bundle) {
    return SafeNamer(bundle).renamed();
}

}  // namespace piggyback::content
