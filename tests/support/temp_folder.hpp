#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace piggyback::tests {

struct TempFolder {
    TempFolder() { std::filesystem::create_directory(path); }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("piggyback 한글 " + std::to_string(std::random_device()()));
};

}  // namespace piggyback::tests
