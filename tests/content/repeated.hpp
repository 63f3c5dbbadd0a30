#pragma once

#include <string>

namespace piggyback::content {

inline std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace piggyback::content
