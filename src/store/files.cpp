#include "files.hpp"

#include <cerrno>
#include <system_error>
#include <thread>

#include "piggyback/store/file_lock.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace piggyback::store {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

File open_file(const std::filesystem::path& path, const char* mode) {
    File file(std::fopen(path.string().c_str(), mode), std::fclose);
    if (!file) throw_errno();
    return file;
}

#ifdef _WIN32
bool lock_now(std::FILE* file) {
    return LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), 0, 0, 1, 0) != 0;
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
#else
bool lock_now(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
#endif

}  // namespace

FileLock::FileLock(const std::filesystem::path& path) : file_(open_file(path, "ab")) {}

bool FileLock::try_lock() {
    return lock_now(file_.get());
}

FileLock wait_for_lock(const std::filesystem::path& folder, const char* name) {
    std::filesystem::create_directories(folder);
    FileLock lock(folder / name);
    for (int tries = 0; !lock.try_lock(); ++tries) {
        if (tries == 1000) throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return lock;
}

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
    const File file = open_file(path, "rb");
    std::string bytes(limit, '\0');
    bytes.resize(std::fread(bytes.data(), 1, limit, file.get()));
    if (std::ferror(file.get()) != 0) throw_errno();
    return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    // Follow a symbolic link instead of replacing it, for those who keep their settings elsewhere.
    const std::filesystem::path target = std::filesystem::weakly_canonical(path);
    const std::filesystem::path temporary = std::filesystem::path(target) += ".new";
    {
        const File file = open_file(temporary, "wb");
        const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
        if (!written || std::fflush(file.get()) != 0 || !sync_to_disk(file.get())) throw_errno();
    }
    std::filesystem::rename(temporary, target);
}

}  // namespace piggyback::store
