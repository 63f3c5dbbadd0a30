// The Format of every message of 1.0.0. Later messages bring theirs in their own header.
#pragma once

#include "piggyback/wire/detail/formats/levels.hpp"
#include "piggyback/wire/detail/formats/party.hpp"
#include "piggyback/wire/detail/formats/plain.hpp"
#include "piggyback/wire/detail/formats/succession.hpp"
