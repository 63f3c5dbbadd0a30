#pragma once

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <system_error>

namespace piggyback::store {

/// Runs `body` in another process, which exits with what it returns.
inline pid_t spawn(const std::function<int()>& body) {
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category());
    if (child == 0) [&]() noexcept { _exit(body()); }();
    return child;
}

/// The exit code, or minus the signal.
inline int finish(pid_t child) {
    int status = 0;
    EXPECT_EQ(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

/// From now on, a write past that many bytes of any file calls `handler` and fails.
inline void limit_files(rlim_t bytes, void (*handler)(int)) {
    std::signal(SIGXFSZ, handler);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
}

}  // namespace piggyback::store
