#include "catalogue.hpp"

#include <algorithm>

#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/tables.hpp"

namespace piggyback::server {

Catalogue::Catalogue(const Config& config) : source_(config.campaign) {
    loaded_[""] = std::make_shared<content::Level>(content::playground_level(config.playground));
    if (config.dash) loaded_[content::kDashId] = config.dash;
}

bool Catalogue::has(const std::string& id) const {
    return loaded_.contains(id) || std::ranges::count(source_.ids, id) > 0 ||
           std::ranges::count(source_.others, id) > 0;
}

content::SharedLevel Catalogue::open(const std::string& id) const {
    if (!has(id)) throw content::BadMap("there is no level or mode \"" + id + "\"");
    const auto found = loaded_.find(id);
    return found != loaded_.end() ? found->second : source_.open(id);
}

std::optional<std::string> Catalogue::after(const std::string& id) const {
    const auto current = std::ranges::find(source_.ids, id);
    if (current == source_.ids.end()) return std::nullopt;
    return current + 1 != source_.ids.end() ? *(current + 1) : wire_id(source_.then);
}

std::string Catalogue::first(const Config& config) const {
    if (!config.first_id.empty()) return wire_id(config.first_id);
    if (config.mode != Opening::campaign) return config.mode == Opening::dash && config.dash ? content::kDashId : "";
    if (source_.ids.empty()) throw content::BadMap("the campaign's levels are missing");
    return source_.ids.front();
}

std::string wire_id(const std::string& id) {
    return id == content::kPlaygroundId ? "" : id;
}

}  // namespace piggyback::server
