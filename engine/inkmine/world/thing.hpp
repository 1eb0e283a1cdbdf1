#pragma once

namespace inkmine {

/// Picks out one thing in a room: what a problem is about, or what the editor has selected.
struct Thing {
    enum class Kind { none, start, item, guardian, portal, trigger, strip, fixture };

    Kind kind = Kind::none;
    int index = 0;  ///< In the room's list of that kind.

    friend bool operator==(const Thing&, const Thing&) = default;
};

}  // namespace inkmine
