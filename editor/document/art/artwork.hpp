#pragma once
// The frames of a tile or a sprite, which are edited alike.

#include "editor/document/edit.hpp"

namespace inkmine::editor::art {

/// Names a tile: one of `room`'s own, or a shared one if no room is given.
struct TileRef {
    std::optional<RoomId> room;
    TileSymbol symbol{};

    friend bool operator==(const TileRef&, const TileRef&) = default;
};

/// A tile, or a sprite by its name.
using Artwork = std::variant<TileRef, std::string>;
using Frames = std::vector<Sprite>;

inline constexpr Size tile_size{8, 8};

/// The tile that a symbol means in a room, if any.
[[nodiscard]] std::optional<TileRef> resolve(const World& world, const Room& room, TileSymbol symbol);

/// A room's own tiles, or the shared ones if no room is given. These five throw an Error if the room, tile or
/// sprite does not exist.
[[nodiscard]] const std::vector<Tile>& tiles_of(const World& world, std::optional<RoomId> room);
[[nodiscard]] std::vector<Tile>& tiles_of(Edit& edit, std::optional<RoomId> room);
[[nodiscard]] const Tile& tile_of(const World& world, TileRef tile);
[[nodiscard]] Tile& tile_of(Edit& edit, TileRef tile);
[[nodiscard]] const SpriteSheet& sheet_of(const World& world, const std::string& name);

/// Never empty: a tile with no frames has one blank one.
[[nodiscard]] const Frames& frames_of(const Tile& tile);
[[nodiscard]] const Frames& frames_of(const World& world, const Artwork& artwork);
/// Lets `change` alter a copy of the frames, and stores that if it differs.
void change_frames(Edit& edit, const Artwork& artwork, const std::function<void(Frames&)>& change);

/// Takes a frame out and puts it back so that it is at `to`.
void move_frame(Frames& frames, int from, int to);

enum class Transform { left, right, up, down, flip_across, flip_down, rotate, invert, clear };

/// Shifts wrap round. Rotation is a quarter turn clockwise, so it exchanges width and height.
[[nodiscard]] Sprite transformed(const Sprite& sprite, Transform transform);
/// Transforms the frame `only`, or all of them. Frames that are not square are always rotated together, so
/// that they stay of one size.
void transform_frames(Frames& frames, std::optional<int> only, Transform transform);

/// Cropped or padded at the right and the bottom.
[[nodiscard]] Sprite resized(const Sprite& sprite, Size size);

/// A picture whose pixels are set where `is_set` holds.
[[nodiscard]] Sprite sprite_where(Size size, auto&& is_set) {
    Sprite sprite{size};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) sprite.set_pixel({x, y}, is_set(Point{x, y}));
    }
    return sprite;
}

}  // namespace inkmine::editor::art
