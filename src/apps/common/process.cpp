#include "common/process.hpp"

#include <array>
#include <cstdio>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace piggyback::apps {

std::filesystem::path program_file() {
#if defined(_WIN32)
    std::array<wchar_t, 32768> path{};
    GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
    return path.data();
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data());
#else
    return std::filesystem::canonical("/proc/self/exe");
#endif
}

#ifdef _WIN32
Terminal::Terminal() {
    // A program with windows is given no console, only what was redirected.
    const auto is_open = [](DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; };
    const bool has_output = is_open(STD_OUTPUT_HANDLE);
    is_there_ = is_open(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!has_output) std::freopen("CONOUT$", "w", stdout);
        if (!is_there_) is_there_ = std::freopen("CONOUT$", "w", stderr) != nullptr;
    }
    code_page_before_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Terminal::~Terminal() {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page_before_);
}
#else
Terminal::Terminal() = default;
Terminal::~Terminal() = default;
#endif

}  // namespace piggyback::apps
