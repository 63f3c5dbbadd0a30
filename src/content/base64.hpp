#pragma once

#include <string>

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace piggyback::content {

inline std::string from_base64(const std::string& text) {
    base64_decodestate state;
    base64_init_decodestate(&state);
    std::string bytes(text.size() + 1, '\0');
    bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
    return bytes;
}

inline std::string to_base64(const std::string& bytes) {
    base64_encodestate state;
    base64_init_encodestate(&state);
    std::string text(2 * bytes.size() + 8, '\0');
    const int size = base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    text.resize(size + base64_encode_blockend(text.data() + size, &state));
    std::erase(text, '\n');
    return text;
}

}  // namespace piggyback::content
