#include "piggyback/content/detail/digest.hpp"

#include <fmt/format.h>
#include <mbedtls/md.h>

#include <array>

namespace piggyback::content {

std::string digest_of(std::string_view bytes) {
    std::array<unsigned char, 32> digest{};
    mbedtls_md(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256), reinterpret_cast<const unsigned char*>(bytes.data()),
               bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest.begin(), digest.begin() + 8, ""));
}

}  // namespace piggyback::content
