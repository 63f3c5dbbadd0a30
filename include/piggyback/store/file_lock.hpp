#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace piggyback::store {

/// A lock between processes, which the system lifts when its holder dies.
class FileLock {
public:
    /// Does not wait. Throws std::system_error if the file cannot be made.
    explicit FileLock(const std::filesystem::path& path);

    /// Returns false while someone else holds it.
    bool try_lock();

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace piggyback::store
