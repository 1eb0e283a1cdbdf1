#pragma once
// How the editor handles a kind of guardian or fixture. The editor does not compile until the kind's record
// has:
//
//     static constexpr Handling handling
//     static constexpr auto icon           Its sign in the palette, row by row, at most 12×12.
//     Rect body(Size picture) const        The pixels that it is selected and dragged by, given the size of
//     its
//                                          sprite. A fixture has `area()` instead.
//
// The editor learns the rest from the record's fields. Its first SpriteRef is its picture, its first Colours
// or Colour is its ink, and its first Point is its position. See also FieldRole.

#include <inkmine/world/vocabulary.hpp>

namespace inkmine {

/// A member that an initialiser cannot leave out.
template <class T>
struct Required {
    T value;

    constexpr Required(T given) : value{given} {}
    constexpr operator T() const { return value; }
};

/// Where a new thing comes to rest.
enum class Rests {
    in_the_air,   ///< Where it is put.
    near_floor,   ///< On a floor within two cells, or else where it is put.
    on_floor,     ///< Where the player can stand, however far below that is.
    from_ceiling  ///< At the top of the room.
};

/// The shape of a thing's path, which a new one fits to the space around it.
enum class PathShape {
    none,
    line,         ///< Along the floor, or as far as the nearest obstacles, on each axis that has limits.
    box,          ///< It roams between four limits.
    track,        ///< It has four limits, but a new one goes only across a gap or only up a shaft.
    across_room,  ///< From one side of the room to the other, the way that it faces.
};

/// The `grain` of something that keeps to whole cells.
inline constexpr Point whole_cells{8, 8};

struct Handling {
    Required<Point> grain;  ///< The smallest steps by which it can be moved, in pixels.
    Required<Rests> rests;
    Required<PathShape> path;
    /// The sprite for the first of its kind: a stock sprite, or one of a new world's. Failing both, the
    /// editor chooses one of about the right size.
    std::string_view sprite;
    Colour ink = Colour::yellow;  ///< For the first of its kind, if that shows on the room's paper.
    bool walks = false;           ///< Its sprite is drawn walking, as the player's is.
    /// The place of its button in the palette. Without one it is listed under "More…".
    std::optional<int> button;
};

}  // namespace inkmine
