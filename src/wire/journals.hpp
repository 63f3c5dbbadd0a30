#pragma once

#include "piggyback/wire/records.hpp"

namespace piggyback::wire {

Bytes pack_journal(const Journal& journal);
/// Throws Malformed.
Journal unpack_journal(ByteView bytes);

}  // namespace piggyback::wire
