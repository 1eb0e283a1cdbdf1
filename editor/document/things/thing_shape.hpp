#pragma once
// Where things are in their room, and how they are moved. All lengths are in room pixels.

#include <inkmine/world/world.hpp>

#include "editor/document/things/kinds.hpp"

namespace inkmine::editor {

/// A piece of a thing that can be pointed at. A trigger has one for each of its areas, and a teleport a
/// second for where it leads, if that is in its own room. All else has one.
struct Part {
    enum class Role { body, destination, condition, action };

    Rect box;
    Role role = Role::body;
    std::string_view kind;  ///< Of the condition or action.
};

/// A handle on a guardian's path: one of its fields that has an Axis. `value` is where the guardian's top
/// left corner would be on that axis.
struct PathEnd {
    std::string_view key;
    Axis axis = Axis::none;
    int value = 0;

    /// Where a guardian now in `body` would be at this end.
    [[nodiscard]] Rect box(Rect body) const {
        (axis == Axis::x ? body.x : body.y) = value;
        return body;
    }
};

struct Shape {
    std::vector<Part> parts;
    std::vector<PathEnd> ends;        ///< Two on one axis are side by side, the lower first.
    const Sprite* picture = nullptr;  ///< Its first frame, in the world's sprites or the stock ones.
    Colour ink = Colour::white;
    Point grain{8, 8};  ///< The smallest steps by which it can move.
};

[[nodiscard]] Shape shape_of(const World& world, const Room& room, const ThingValue& thing);

/// `box`, or a cell at the nearest edge of the room if it is wholly out of sight.
[[nodiscard]] Rect within_reach(Rect box, const Room& room);

/// Moves a thing and the ends of its path. `by` must be a multiple of its grain. With `part`, only that
/// moves. A teleport's destination moves only as a part.
void shift(ThingValue& thing, Point by, std::optional<int> part = {});

/// A thing that sets off the other way along an axis. One with no direction stays as it is.
[[nodiscard]] ThingValue turned(ThingValue thing, Axis axis);

/// A thing as it is in the mirror image of its room. A teleport still leads where it did.
[[nodiscard]] ThingValue mirrored(const World& world, const Room& room, ThingValue thing);

/// `changed`, with the ends of its path moved as far as it has moved from where it was in `original`.
[[nodiscard]] ThingValue with_path_following(const ThingValue& original, ThingValue changed);

/// Shortens the path of a thing whose body has this size, to keep it in a room. Returns whether it had to.
bool shorten_path(ThingValue& thing, Size body, Size room);

enum class Snap : bool { cells, fine };

/// A thing moved by about `by`, but no further out of the room than it was. Once its path meets the room's
/// edge the path stops, and the thing slides along it.
[[nodiscard]] ThingValue dragged(const World& world, const Room& room, ThingValue thing, Point by, Snap snap,
                                 std::optional<int> part = {});

/// A guardian with one of `Shape::ends` moved by about `by`. The end stops at the room's edge and at the
/// other end, and pushes the guardian along so that it stays on its path.
[[nodiscard]] ThingValue with_end_dragged(const World& world, const Room& room, ThingValue guardian, int end,
                                          Point by, Snap snap);

}  // namespace inkmine::editor
