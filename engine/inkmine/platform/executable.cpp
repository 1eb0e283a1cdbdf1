#include <inkmine/base/error.hpp>
#include <inkmine/platform/executable.hpp>

#ifdef __linux__

#include <link.h>

#include <algorithm>
#include <cstring>

namespace inkmine {
namespace {

using FileHeader = ElfW(Ehdr);
using Section = ElfW(Shdr);
using DynamicEntry = ElfW(Dyn);

std::string_view part_of(std::string_view bytes, std::size_t offset, std::size_t size) {
    if (offset > bytes.size() || size > bytes.size() - offset) fail("this is not a whole program");
    return bytes.substr(offset, size);
}

template <class Record>
Record record_at(std::string_view bytes, std::size_t offset) {
    Record record{};
    std::memcpy(&record, part_of(bytes, offset, sizeof record).data(), sizeof record);
    return record;
}

std::string_view name_at(std::string_view names, std::size_t offset) {
    return part_of(names, offset, names.find('\0', offset) - offset);
}

/// The highest number that follows `prefix` in a table of names, such as "2.34" of "GLIBC_2.34".
std::string highest_version(std::string_view names, std::string_view prefix) {
    std::string highest;
    for (std::size_t at = names.find(prefix); at != std::string_view::npos; at = names.find(prefix, at + 1)) {
        const std::string version{name_at(names, at + prefix.size())};
        const bool number = version.find_first_not_of("0123456789.") == std::string::npos;
        if (number && strverscmp(version.c_str(), highest.c_str()) > 0) highest = version;
    }
    return highest;
}

bool comes_with_c_library(std::string_view library) {
    const auto starts = {"libc.", "libm.", "libdl.", "librt.", "libpthread.", "libgcc_s.", "ld-"};
    return std::ranges::any_of(starts, [&](const char* start) { return library.starts_with(start); });
}

}  // namespace

std::filesystem::path own_executable() {
    std::error_code error;
    std::filesystem::path path = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) fail("cannot find this program's own file through /proc/self/exe: {}", error.message());
    return path;
}

SystemNeeds needs_of(std::string_view program) {
    if (!program.starts_with(ELFMAG)) fail("this is not a program");
    const auto header = record_at<FileHeader>(program, 0);
    const std::string_view table = part_of(program, header.e_shoff, header.e_shnum * sizeof(Section));
    const auto section = [&](std::size_t index) {
        return record_at<Section>(table, index * sizeof(Section));
    };
    const auto contents = [&](const Section& of) { return part_of(program, of.sh_offset, of.sh_size); };

    SystemNeeds needs;
    for (std::size_t index = 0; index < header.e_shnum; ++index) {
        const Section dynamic = section(index);
        if (dynamic.sh_type != SHT_DYNAMIC) continue;
        const std::string_view entries = contents(dynamic), names = contents(section(dynamic.sh_link));
        for (std::size_t at = 0; at < entries.size(); at += sizeof(DynamicEntry)) {
            const auto entry = record_at<DynamicEntry>(entries, at);
            if (entry.d_tag != DT_NEEDED) continue;
            const std::string_view library = name_at(names, entry.d_un.d_val);
            if (!comes_with_c_library(library)) needs.libraries.emplace_back(library);
        }
        needs.glibc = highest_version(names, "GLIBC_");
        needs.glibcxx = highest_version(names, "GLIBCXX_");
    }
    return needs;
}

}  // namespace inkmine

#else

namespace inkmine {

std::filesystem::path own_executable() {
    fail("standalone games work only on Linux");
}

SystemNeeds needs_of(std::string_view) {
    fail("standalone games work only on Linux");
}

}  // namespace inkmine

#endif
