#pragma once

namespace piggyback::content {

/// A bundle with an entry of this name, which no file can have, is that of a team race.
inline constexpr const char* kRaceMark = "/team race/";

}  // namespace piggyback::content
