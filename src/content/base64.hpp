#pragma once

#include <mbedtls/base64.h>

#include <string>

namespace piggyback::content {

/// White space is skipped. Text that is not base64 gives no bytes.
inline std::string from_base64(std::string text) {
    std::erase_if(text, [](char letter) { return std::string_view(" \t\r\n").find(letter) != std::string::npos; });
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    const int failed = mbedtls_base64_decode(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), &size,
                                             reinterpret_cast<const unsigned char*>(text.data()), text.size());
    bytes.resize(failed != 0 ? 0 : size);
    return bytes;
}

inline std::string to_base64(const std::string& bytes) {
    std::string text(2 * bytes.size() + 8, '\0');
    std::size_t size = 0;
    mbedtls_base64_encode(reinterpret_cast<unsigned char*>(text.data()), text.size(), &size,
                          reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    text.resize(size);
    return text;
}

}  // namespace piggyback::content
