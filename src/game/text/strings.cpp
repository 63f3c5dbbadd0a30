#include "text/strings.hpp"

#include <nlohmann/json.hpp>

#include "draw/asset_file.hpp"

namespace piggyback::game {

Strings::Strings(const std::filesystem::path& folder, std::string language)
    : language_(std::move(language)),
      table_(nlohmann::json::parse(read_asset(folder / (language_ + ".json"))).get<decltype(table_)>()) {}

std::string Strings::reason(const wire::Reason& reason) const {
    const auto found = table_.find("reason." + reason.code);
    if (found != table_.end()) return found->second;
    return reason.text.empty() ? table_.at("reason.lost") : reason.text;
}

}  // namespace piggyback::game
