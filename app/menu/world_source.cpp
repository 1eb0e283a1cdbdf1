#include "app/menu/world_source.hpp"

#include <inkmine/base/files.hpp>

#include "samples/samples.hpp"

namespace inkmine::menu {

Opened WorldSource::open() const {
    if (file() != nullptr) return open_file(*file());
    return {find_sample(std::get<std::string_view>(location)).value()};
}

std::string WorldSource::origin() const {
    if (file() == nullptr) return std::string{std::get<std::string_view>(location)};
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(*file(), error);
    return path_text(error ? *file() : real);
}

}  // namespace inkmine::menu
