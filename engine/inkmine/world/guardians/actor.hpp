#pragma once
// What the guardian kinds are written with. A kind is one header in this folder, named in kinds.hpp.
// It is a record (see fields.hpp) with these members:
//
//     kind, about                  Its name in the file, and a sentence for authors.
//     turn                         When it acts within a tick.
//     Actor start() const          Its state when the room is set up.
//     void move(Actor&, scene)     Advances it by a tick.
//     void draw(Actor&, scene)     Draws it, and does to the player whatever meeting it does.
//     where(const Actor&)          Optional. Its position in a trace, if not the actor's `at`.
//     const char* fault() const    Optional. What is wrong with its settings, or null.
//
// `scene` is an inkmine::Scene (game/scene.hpp): everything a guardian can see and do. It is a template
// parameter so that the world model does not depend on the game.

#include <inkmine/world/vocabulary.hpp>

namespace inkmine {

/// The part of a guardian that changes in play. Each kind says what it keeps in these.
struct Actor {
    Point at;
    int speed = 0;
    int frame = 0;
    int low = 0, high = 0;
    int squashed = 0;  ///< Ticks since it was landed on, counted from 1. See Stomp.

    friend bool operator==(const Actor&, const Actor&) = default;
};

enum class Turn : std::uint8_t {
    early,     ///< Moves before the player, and is drawn before the items.
    late,      ///< Moves and is drawn after the items.
    carrying,  ///< Moves just after the player, and is drawn last. This is for lifts.
};

/// Whether `Rules::three_row_colouring` applies.
enum class Colouring : bool { box, three_rows };

/// Fields that most kinds have.
namespace common {
inline constexpr Field name{"name", "Lets a trigger refer to it."};
inline constexpr Field sprite{"sprite", "Its pictures.", {}, Need::required};
inline constexpr Field at{"at", "Its top left corner when the room is entered, in pixels.", pixel_range,
                          Need::required};
inline constexpr Field frame{"frame", "The frame it starts on.", {0, 255}};
inline constexpr Field left{"left", "The x at which it turns right.", pixel_range, Need::required, Axis::x};
inline constexpr Field right{"right", "The x at which it turns left.", pixel_range, Need::required, Axis::x};
inline constexpr Field top{"top", "The y at the top of its path.", pixel_range, Need::required, Axis::y};
inline constexpr Field bottom{"bottom", "The y at the bottom of its path.", pixel_range, Need::required,
                              Axis::y};
inline constexpr Field speed{"speed", "Pixels a tick; negative is upwards.", {-128, 127}};
}  // namespace common

}  // namespace inkmine
