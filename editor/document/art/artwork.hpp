#pragma once
// The frames of a tile or a sprite, which are edited alike.

#include "editor/document/edit.hpp"

namespace inkmine::editor::art {

/// Names a tile: one of a room's own, or with no room a shared one.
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

/// The tiles of a room, or the shared ones. These and the next throw an Error if there is no such thing.
[[nodiscard]] const std::vector<Tile>& tiles_of(const World& world, std::optional<RoomId> room);
[[nodiscard]] std::vector<Tile>& tiles_of(Edit& edit, std::optional<RoomId> room);
[[nodiscard]] const Tile& tile_of(const World& world, TileRef tile);
[[nodiscard]] Tile& tile_of(Edit& edit, TileRef tile);
[[nodiscard]] const SpriteSheet& sheet_of(const World& world, const std::string& name);

/// Never empty: a tile with no frames has one blank one.
[[nodiscard]] const Frames& frames_of(const Tile& tile);
[[nodiscard]] const Frames& frames_of(const World& world, const Artwork& artwork);
/// Lets `change` alter the frames. If it alters nothing, neither does this.
void change_frames(Edit& edit, const Artwork& artwork, const std::function<void(Frames&)>& change);

/// Takes a frame out and puts it back so that it is at `to`.
void move_frame(Frames& frames, int from, int to);

enum class Transform { left, right, up, down, flip_across, flip_down, rotate, invert, clear };

/// Shifts wrap round. Rotation is a quarter turn clockwise, so it exchanges width and height.
[[nodiscard]] Sprite transformed(const Sprite& sprite, Transform transform);
/// Transforms one frame, or all if none is given or if their size would come to differ.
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
