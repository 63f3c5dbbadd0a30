#pragma once

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <map>
#include <string>

#include "piggyback/wire/messages.hpp"

namespace piggyback::game {

/// Each has a table in assets/strings. The first is the default.
inline constexpr std::array kLanguages{"en", "ko"};

/// Everything the game says, in one language.
class Strings {
public:
    Strings(const std::filesystem::path& folder, std::string language);

    /// The arguments fill the text's {} and are never read as a pattern themselves.
    template <typename... Arguments>
    std::string operator()(const std::string& key, const Arguments&... arguments) const {
        return fmt::format(fmt::runtime(table_.at(key)), arguments...);
    }

    /// In this language if the code is known, and otherwise in the sender's words.
    std::string reason(const wire::Reason& reason) const;
    bool has(const std::string& key) const { return table_.contains(key); }
    /// One of kLanguages.
    const std::string& language() const { return language_; }
    const std::map<std::string, std::string>& table() const { return table_; }

private:
    std::string language_;
    std::map<std::string, std::string> table_;
};

}  // namespace piggyback::game
