// A run as the text of a map's property. docs/plans.md is the format.
#pragma once

#include <optional>
#include <string>

#include "piggyback/sim/recording.hpp"

namespace piggyback::content {

/// Nothing if it is past the limits. The seed and the names are left out.
std::optional<std::string> write_proof(const sim::Recording& run, const std::string& key);
/// Nothing if it is damaged, past the limits, of a later version or made for other content.
std::optional<sim::Recording> read_proof(const std::string& text, const std::string& key);
/// Whether it is of the version that this game writes, whatever content it was made for.
bool is_proof_text(const std::string& text);

}  // namespace piggyback::content
