#pragma once

namespace piggyback::content {

/// A bundle with an entry of one of these names, which no file can have, is being built or tried. It holds the key.
inline constexpr const char* kWorkshopMark = "/workshop/";
inline constexpr const char* kTrialMark = "/trial/";

}  // namespace piggyback::content
