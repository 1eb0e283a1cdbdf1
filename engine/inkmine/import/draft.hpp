#pragma once
// What the two games' converters share.

#include <inkmine/import/import.hpp>
#include <inkmine/import/memory.hpp>

#include <fmt/core.h>

namespace inkmine::importer {

inline constexpr int cell_count = Grid::columns * Grid::rows;

/// The cell with a number, counted row by row, if the room has one.
[[nodiscard]] std::optional<Cell> numbered_cell(int number);

/// `count` sprites of 16×16, beginning with the one numbered `first`.
[[nodiscard]] std::vector<Sprite> sprites_in(Bytes bank, int first, int count);

/// The 8×8 picture at `offset`.
[[nodiscard]] Sprite graphic_at(Bytes bytes, int offset);

[[nodiscard]] constexpr bool is_character(std::uint8_t byte) {
    return byte >= 32 && byte <= 127;
}

/// Text in the Spectrum's characters as trimmed UTF-8. Bytes that are no character become spaces.
[[nodiscard]] std::string spectrum_text(std::span<const std::uint8_t> bytes);

/// A world being imported.
struct Draft : Import {
    /// A sheet of these frames. It is added, with a name made from `kind`, unless the world has it already.
    SpriteRef share(std::string_view kind, std::vector<Sprite> frames, bool shifted = false);
    /// As `share`, for four shifted frames facing each way.
    SpriteRef share_walker(std::string_view kind, std::vector<Sprite> right, const std::vector<Sprite>& left);
};

/// One of the tiles that a room defines.
struct TileRole {
    std::string_view name;
    char symbol = '.';
    Traits traits;
};

/// A room being imported. Whatever it is given is made valid, with a note if that changes it.
class RoomDraft {
public:
    /// Adds a room to the end of the world. No other may be added while this draft is in use.
    RoomDraft(Draft& draft, int number, std::span<const std::uint8_t> name);

    Room& room;

    template <class... Args>
    void note(fmt::format_string<Args...> format, Args&&... args) {
        add_note(fmt::format(format, std::forward<Args>(args)...));
    }

    /// `value`, or else the nearest in `range`.
    int clamped(std::string_view what, int value, Range range);
    /// A number of pixels that is stored doubled.
    int halved(std::string_view what, int doubled);

    /// The conveyor tile for a conveyor mode.
    TileRole conveyor_role(int mode);
    /// Makes the tiles and fills the cells. `table` begins with an attribute and eight lines for each role,
    /// and holds eight bytes more. The games know a cell only by its attribute, so there is one tile for
    /// each, with the traits of every role that has it and the pixels that follow its first byte in the
    /// table.
    void lay_cells(std::span<const std::uint8_t> attributes, std::span<const TileRole> roles, Bytes table);
    /// Animates `length` cells from the one numbered `first`.
    void add_strip(int first, int length, int conveyor_mode);
    /// Places `start` by the games' three values for the player's position, which repeat his height.
    void set_start(Cell cell, int frame, int doubled_y, Start start = {});

    /// False, with a note that it is dropped, for a patroller that would run on and never turn.
    bool keeps_to_path(std::string_view what, const Patroller& patroller);
    /// Makes a note if a 16×16 guardian whose corner goes to all of `corners` is not always in the room.
    void note_clipping(std::string_view what, std::initializer_list<Point> corners);

private:
    void add_note(std::string_view text);

    std::vector<std::string>& notes_;
};

}  // namespace inkmine::importer
