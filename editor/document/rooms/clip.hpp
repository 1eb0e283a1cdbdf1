#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine::editor {

/// Whether a clip's background cells erase what they are put over, or leave it.
enum class Blanks : bool { skip, erase };

/// A copied rectangle of cells. It carries its tiles, so it can be put in any room of any world.
class Clip {
public:
    /// The area must lie in the room.
    Clip(const World& world, const Room& room, Area area);

    /// Where it was copied from.
    [[nodiscard]] Area area() const { return area_; }

    /// Puts its top left at `corner`, losing what falls outside the room. A tile that the room can already
    /// use is reused, under whatever symbol. Any other becomes one of the room's own, with a new symbol if
    /// its old one means something there. `room` need not be in `world`, which gives the shared tiles.
    void put(const World& world, Room& room, Cell corner, Blanks blanks) const;

    /// Stairs and conveyors become their mirror images, where `room` can use such tiles.
    void flip_across(const World& world, const Room& room);
    void flip_down();

    /// Takes up changes made since to the tiles of the room it was copied from, which must be in the same
    /// world. Otherwise pasting would add the old versions as new tiles.
    void refresh(const World& world);

private:
    struct Piece {
        std::optional<Block> block;  ///< Nothing for the background.
        std::optional<int> tile;     ///< In `tiles_`. Nothing if the block's symbol had no tile.
    };

    [[nodiscard]] Piece& at(Cell cell) { return pieces_[cell.row * area_.width + cell.column]; }

    RoomId source_;
    Area area_;
    std::vector<Piece> pieces_;  ///< Row by row.
    std::vector<Tile> tiles_;
};

}  // namespace inkmine::editor
