#include "files.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <thread>

#include "piggyback/store/file_lock.hpp"

namespace piggyback::store {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail() {
    throw std::system_error(errno, std::generic_category());
}

File open(const std::filesystem::path& path, const char* mode) {
    File file(std::fopen(path.c_str(), mode), std::fclose);
    if (!file) fail();
    return file;
}

}  // namespace

FileLock::FileLock(const std::filesystem::path& path) : file_(open(path, "ab")) {}

bool FileLock::try_lock() {
    return flock(fileno(file_.get()), LOCK_EX | LOCK_NB) == 0;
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
    const File file = open(path, "rb");
    std::string bytes(limit, '\0');
    bytes.resize(std::fread(bytes.data(), 1, limit, file.get()));
    if (std::ferror(file.get()) != 0) fail();
    return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    // A link stays a link, for those who keep their settings elsewhere.
    const std::filesystem::path target = std::filesystem::weakly_canonical(path);
    const std::filesystem::path draft = std::filesystem::path(target) += ".new";
    {
        const File file = open(draft, "wb");
        const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
        if (!written || std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) fail();
    }
    std::filesystem::rename(draft, target);
}

}  // namespace piggyback::store
