#pragma once

#include <string>

namespace piggyback::apps {

/// Where the campaign is, beside the running program.
std::string campaign_folder();

}  // namespace piggyback::apps
