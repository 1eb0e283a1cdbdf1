#pragma once
// Turning other programs' pictures and fonts into tiles and sprites. Whatever cannot be used throws an Error.

#include <inkmine/display/image.hpp>

#include "editor/document/art/artwork.hpp"

#include <filesystem>

namespace inkmine::editor::art {

/// The most tiles or frames that one picture may give.
inline constexpr std::size_t max_imported = 256;

/// Of the pictures, fonts and ROM images that can be imported.
[[nodiscard]] inline std::vector<std::string> import_extensions() {
    return {".png", ".ch8", ".rom"};
}

/// A PNG file, with transparent parts black.
[[nodiscard]] Image load_picture(const std::filesystem::path& path);

/// The likeliest size of a sheet's frames.
[[nodiscard]] Size guess_frame_size(Size picture);

enum class InkIs : bool { light, dark };

/// Cuts a picture into frames, row by row. Blank ones at the end are left out.
[[nodiscard]] Frames cut_frames(const Image& picture, Size size, InkIs ink = InkIs::light);

/// Cuts a picture into tiles called "NAME 1" and so on, without symbols. Each takes the ink and paper nearest
/// to its lighter and darker pixels. Black tiles and repeats are left out.
[[nodiscard]] std::vector<Tile> cut_tiles(const Image& picture, std::string_view name);

/// Adds the font in a .ch8 file or a ROM image as a sprite, makes it the world's font, and returns its name.
std::string import_font(Edit& edit, const std::filesystem::path& path);

/// A file's name without its extension, as text that a world can hold.
[[nodiscard]] std::string name_from(const std::filesystem::path& path);

}  // namespace inkmine::editor::art
