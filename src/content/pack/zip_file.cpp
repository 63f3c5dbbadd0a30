#include "pack/zip_file.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <memory>

#include "limits.hpp"
#include "pack/entry_names.hpp"
#include "piggyback/content/map.hpp"

namespace piggyback::content {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipEntry = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

/// The bytes must outlive it.
ZipSource zip_source_of(const std::string& bytes) {
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    if (!source) throw std::bad_alloc();
    return source;
}

/// Null if it is no ZIP file.
ZipArchive open_zip(const ZipSource& source, int flags) {
    ZipArchive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (archive) zip_source_keep(source.get());
    return archive;
}

bool occurs_more_than(std::string_view bytes, std::string_view signature, std::size_t most) {
    std::size_t count = 0;
    for (std::size_t at = bytes.find(signature); at != std::string::npos && count <= most;
         at = bytes.find(signature, at + 1))
        ++count;
    return count > most;
}

[[noreturn]] void refuse_entry_count() {
    throw BadMap(fmt::format("it has more than {} entries", kMostPackEntries));
}

/// libzip reads the whole list of entries before it can be asked its length, and does so again for each end record.
void check_zip_outline(const std::string& bytes) {
    constexpr std::size_t kMostEndRecords = 16;
    if (bytes.size() > kMostPackBytes) throw BadMap(fmt::format("it is over {} MiB", kMostPackBytes >> 20));
    if (occurs_more_than(bytes, "PK\1\2", kMostPackEntries)) refuse_entry_count();
    if (occurs_more_than(bytes, "PK\5\6", kMostEndRecords)) throw BadMap("it is damaged: it has many lists of files");
}

void spend_unpacked(std::uint64_t size, std::uint64_t& room) {
    if (size > room) throw BadMap(fmt::format("unpacked, it is over {} MiB", kMostPackBytes >> 20));
    room -= size;
}

/// By name, the entries that matter. Nothing is unpacked until all have passed.
std::map<std::string, zip_stat_t> list_zip(zip_t* archive) {
    std::map<std::string, zip_stat_t> listed;
    std::uint64_t room = kMostPackBytes;
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(archive, index, ZIP_FL_ENC_GUESS, &entry) != 0 || entry.name == nullptr)
            throw BadMap("it is damaged: its list of files cannot be read");
        const std::string name = entry_name(entry.name);
        if (name.empty() || is_system_litter(name)) continue;
        if (entry.encryption_method != ZIP_EM_NONE) throw BadMap("it has a password. Zip it again without one");
        if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE)
            throw BadMap(fmt::format("\"{:.80}\" is compressed by another method than Deflate", name));
        spend_unpacked(entry.size, room);
        if (!listed.emplace(name, entry).second) throw BadMap(fmt::format("it has \"{:.80}\" twice", name));
    }
    // Entries that share their data could have it read thousands of times.
    room = kMostPackBytes;
    for (const auto& [name, entry] : listed) spend_unpacked(entry.comp_size, room);
    return listed;
}

std::string unpack_entry(zip_t* archive, const std::string& name, const zip_stat_t& entry) {
    const ZipEntry file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    std::string bytes(entry.size, '\0');
    // The checksum is compared only when a read finds the end.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0)
        throw BadMap(fmt::format("it is damaged: \"{:.80}\" cannot be unpacked", name));
    return bytes;
}

bool add_entry(zip_t* archive, const std::string& name, const std::string& bytes) {
    // Noon on 1 January 2000, in MS-DOS's form.
    constexpr zip_uint16_t kTime = 12 << 11;
    constexpr zip_uint16_t kDate = 20 << 9 | 1 << 5 | 1;
    constexpr zip_uint32_t kPlainFile = 0100644U << 16;
    const ZipSource source = zip_source_of(bytes);
    const zip_int64_t index = zip_file_add(archive, name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0) return false;
    zip_source_keep(source.get());
    return zip_file_set_dostime(archive, index, kTime, kDate, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kPlainFile) == 0;
}

}  // namespace

Entries read_zip(const std::string& bytes) {
    check_zip_outline(bytes);
    const ZipSource source = zip_source_of(bytes);
    const ZipArchive archive = open_zip(source, ZIP_RDONLY);
    if (!archive || bytes.empty()) throw BadMap("it is damaged or cut short: its list of files cannot be read");
    Entries entries;
    for (const auto& [name, entry] : list_zip(archive.get())) entries[name] = unpack_entry(archive.get(), name, entry);
    return entries;
}

std::string write_zip(const Entries& entries) {
    if (entries.size() > kMostPackEntries) refuse_entry_count();
    std::uint64_t room = kMostPackBytes;
    for (const auto& [name, bytes] : entries) spend_unpacked(bytes.size(), room);

    const std::string nothing;
    const ZipSource written = zip_source_of(nothing);
    ZipArchive archive = open_zip(written, ZIP_TRUNCATE);
    if (!archive) throw std::bad_alloc();
    const auto add = [&](const auto& entry) { return add_entry(archive.get(), entry.first, entry.second); };
    if (!std::ranges::all_of(entries, add) || zip_close(archive.get()) != 0)
        throw BadMap(fmt::format("it cannot be packed: {}", zip_strerror(archive.get())));
    std::ignore = archive.release();  // closing has freed it

    zip_stat_t whole{};
    const bool is_open = zip_source_stat(written.get(), &whole) == 0 && zip_source_open(written.get()) == 0;
    std::string bytes(whole.size, '\0');
    if (!is_open || zip_source_read(written.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        throw BadMap("it cannot be packed");
    check_zip_outline(bytes);
    return bytes;
}

}  // namespace piggyback::content
