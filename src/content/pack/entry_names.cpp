#include "pack/entry_names.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/content/detail/level_file.hpp"

namespace piggyback::content {
namespace {

constexpr std::size_t kLongestNamePart = 120;
/// Leaves room for the folder that it is unzipped into, in Windows's 260.
constexpr std::size_t kLongestSafeName = 180;

/// Nothing if it is not UTF-8.
std::optional<std::string> in_normal_form(const std::string& name, int options) {
    utf8proc_uint8_t* made = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str()), std::ssize(name), &made,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, void (*)(void*)> owned(made, std::free);
    if (size < 0) return std::nullopt;
    return std::string(reinterpret_cast<const char*>(made), size);
}

std::vector<std::string> parts_of_name(std::string_view name) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at <= name.size();) {
        const std::size_t end = std::min(name.find('/', at), name.size());
        parts.emplace_back(name.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

bool is_forbidden_in_name(char letter) {
    return static_cast<unsigned char>(letter) < ' ' ||
           std::string_view("<>:\"\\|?*\x7f").find(letter) != std::string::npos;
}

bool is_safe_part(const std::string& part) {
    return !part.empty() && part.size() <= kLongestNamePart && !part.ends_with('.') && !part.ends_with(' ') &&
           std::ranges::none_of(part, is_forbidden_in_name) && !is_device_name(part);
}

}  // namespace

bool is_device_name(const std::string& name) {
    const std::string stem = folded(name.substr(0, name.find('.')));
    constexpr std::array<std::string_view, 6> kDevices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    constexpr std::array<std::string_view, 3> kRaisedDigits{"¹", "²", "³"};
    if (!stem.starts_with("com") && !stem.starts_with("lpt")) return std::ranges::count(kDevices, stem) > 0;
    const std::string port = stem.substr(3);
    return (port.size() == 1 && port[0] >= '0' && port[0] <= '9') || std::ranges::count(kRaisedDigits, port) > 0;
}

std::string composed(const std::string& name) {
    return in_normal_form(name, 0).value_or(name);
}

std::string caseless(const std::string& name) {
    return in_normal_form(name, UTF8PROC_CASEFOLD).value_or(name);
}

std::string last_part(std::string_view name) {
    return std::string(name.substr(name.rfind('/') + 1));
}

std::string folder_part(std::string_view name) {
    return std::string(name.substr(0, name.rfind('/') + 1));
}

std::string entry_name(std::string name) {
    if (name.size() > kLongestEntryName)
        throw BadMap(fmt::format("a name in it is over {} bytes long", kLongestEntryName));
    std::ranges::replace(name, '\\', '/');
    if (name.ends_with('/')) return {};
    const std::vector<std::string> parts = parts_of_name(name);
    if (name.starts_with('/') || (parts[0].size() == 2 && parts[0][1] == ':') || std::ranges::count(parts, "..") > 0)
        throw BadMap(fmt::format("the name \"{:.80}\" leads outside it", name));
    std::string tidy;
    for (const std::string& part : parts) {
        if (!part.empty() && part != ".") tidy += (tidy.empty() ? "" : "/") + part;
    }
    return composed(tidy);
}

bool is_system_litter(const std::string& name) {
    const std::string last = caseless(last_part(name));
    return ("/" + name).find("/__MACOSX/") != std::string::npos || last.starts_with("._") || last == ".ds_store" ||
           last == "thumbs.db" || last == "desktop.ini";
}

bool is_safe_name(const std::string& name) {
    return name.size() <= kLongestSafeName && in_normal_form(name, 0) == name &&
           std::ranges::all_of(parts_of_name(name), is_safe_part) && !is_system_litter(name) &&
           caseless(last_part(name)) != kManifestName && !name.ends_with(".tiled-project");
}

std::string safe_last_part(const std::string& name) {
    std::string part = last_part(name);
    if (part.size() <= kLongestEntryName) part = composed(part);
    std::ranges::replace_if(part, is_forbidden_in_name, '_');
    const std::string ending = part.substr(std::min(part.rfind('.'), part.size()));
    for (const std::string& candidate : {part, "_" + part, "file" + ending}) {
        if (is_safe_name(candidate)) return candidate;
    }
    return "file";
}

std::string stock_name(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kKinds{
        {{"tilesets/", ".tsx"}, {"tilesets/", ".png"}, {"templates/", ".tx"}, {"props/", ".png"}}};
    const std::string file = folded(last_part(path));
    const std::size_t dot = file.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_");
    if (dot == 0 || dot == std::string::npos || is_device_name(file)) return {};
    const std::string folder = "/" + folded(folder_part(path));
    for (const auto& [place, ending] : kKinds) {
        if (file.substr(dot) == ending && folder.ends_with("/" + std::string(place))) return std::string(place) + file;
    }
    return {};
}

}  // namespace piggyback::content
