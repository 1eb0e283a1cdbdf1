#include <inkmine/system/executable.hpp>

#include <link.h>

#include <cstring>
#include <system_error>

namespace inkmine::os {

std::filesystem::path own_executable() {
    std::error_code error;
    std::filesystem::path path = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) throw std::system_error{error, "cannot find this program's own file through /proc/self/exe"};
    return path;
}

bool is_whole_program(std::string_view bytes) {
    ElfW(Ehdr) header{};
    if (bytes.size() < sizeof header || !bytes.starts_with(ELFMAG)) return false;
    std::memcpy(&header, bytes.data(), sizeof header);
    // The table of sections is the last thing in the file.
    return header.e_shoff + std::size_t{header.e_shnum} * header.e_shentsize <= bytes.size();
}

}  // namespace inkmine::os
