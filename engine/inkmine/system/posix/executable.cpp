#include <inkmine/system/executable.hpp>

#include <system_error>

namespace inkmine::os {

std::filesystem::path own_executable() {
    std::error_code error;
    std::filesystem::path path = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) throw std::system_error{error, "cannot find this program's own file through /proc/self/exe"};
    return path;
}

}  // namespace inkmine::os
