// The name that handover.hpp had in 1.0.0.
#pragma once

#include "piggyback/wire/handover.hpp"
