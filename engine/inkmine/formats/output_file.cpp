#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/formats/scr.hpp>

#include <fstream>

namespace inkmine {
namespace {

namespace fs = std::filesystem;

/// Enough of a file to tell its kind. Empty if it cannot be read.
std::string first_bytes(const fs::path& path) {
    std::string bytes(scr_size + 1, '\0');
    std::ifstream file{path, std::ios::binary};
    file.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

/// A screen has no signature, only its size, and a world or a recording could have that size too.
bool is_screen(std::string_view bytes) {
    const bool text = utf8_length(bytes) == bytes.size() && bytes.find('\0') == std::string_view::npos;
    return (bytes.size() == scr_size || bytes.size() == scr_bitmap_size) && !text;
}

void require_own_kind(const fs::path& path, OutputKind kind) {
    const std::string bytes = first_bytes(path);
    const auto require = [&](bool matches, std::string_view name) {
        if (!matches)
            fail("{}: the file exists and is not {}; use --force to replace it", path_text(path), name);
    };
    switch (kind) {
        case OutputKind::png: return require(bytes.starts_with("\x89PNG"), "a PNG picture");
        case OutputKind::gif:
            return require(bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"), "a GIF");
        case OutputKind::scr: return require(is_screen(bytes), "a plain .scr picture");
        case OutputKind::recording:
        case OutputKind::world: fail("{}: the file exists; use --force to replace it", path_text(path));
    }
}

}  // namespace

void check_output(const fs::path& path, OutputKind kind, bool force) {
    std::error_code ignored;
    if (!force && fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored))
        require_own_kind(path, kind);
    require_writable(path);
}

void protect_input(const fs::path& output, const fs::path& input, std::string_view what) {
    if (same_file(output, input))
        fail("{}: this would replace {}; choose another name", path_text(output), what);
}

}  // namespace inkmine
