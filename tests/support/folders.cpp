#include "support/folders.hpp"

#include <inkmine/base/files.hpp>

#include <fmt/core.h>

#include <random>

namespace inkmine::test {

std::filesystem::path source_path(std::string_view relative) {
    return to_path(INKMINE_SOURCE_DIR) / to_path(relative);
}

ScratchFolder::ScratchFolder()
    : path_{std::filesystem::temp_directory_path() /
            to_path(fmt::format("inkmine κόσμος żółć {:08x}", std::random_device{}()))} {
    std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::operator/(std::string_view name) const {
    return path_ / to_path(name);
}

std::string contents(const std::filesystem::path& file) {
    return read_file(file, std::size_t{1} << 30);
}

std::ptrdiff_t count_files(const ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator{folder.path()}, {});
}

}  // namespace inkmine::test
