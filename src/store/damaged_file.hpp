#pragma once

#include <stdexcept>

namespace piggyback::store {

/// A file's contents cannot be understood, and the message says why. Such a file is renamed, never overwritten.
class DamagedFile : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace piggyback::store
