#pragma once

#include "document.hpp"

namespace piggyback::content {

/// Exactly `count` cells from the "data" of `holder`, which is `layer` or one of its chunks. Throws BadMap.
std::vector<Cell> decode_cells(const Node& layer, const Node& holder, std::size_t count);

}  // namespace piggyback::content
