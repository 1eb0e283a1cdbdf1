#pragma once
#include <span>
#include <string_view>

namespace inkmine {

/// A file compiled into the program by `inkmine_embed` (cmake/Embed.cmake).
struct EmbeddedFile {
    std::string_view name;  ///< Without its folder.
    std::string_view contents;
};

/// The contents of the file called `name`, or nothing if there is none.
[[nodiscard]] constexpr std::string_view find_embedded(std::span<const EmbeddedFile> files,
                                                       std::string_view name) {
    for (const EmbeddedFile& file : files) {
        if (file.name == name) return file.contents;
    }
    return {};
}

}  // namespace inkmine
