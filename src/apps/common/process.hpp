// What each system tells a program about itself in its own way.
#pragma once

#include <filesystem>

namespace piggyback::apps {

/// The running program, after following links.
std::filesystem::path program_file();

/// While it lives, what is printed reaches the terminal that started the program, as UTF-8.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();  // NOLINT(performance-trivially-destructible): it has work to do on Windows

    /// False only where it is certain that nobody can read what is printed.
    bool is_there() const { return is_there_; }

private:
    bool is_there_ = true;
    [[maybe_unused]] unsigned code_page_before_ = 0;
};

}  // namespace piggyback::apps
