#pragma once
#include <inkmine/world/room.hpp>

namespace inkmine::editor {

/// Something in a room that can be selected.
struct Thing {
    enum class Kind { none, start, item, guardian, portal, trigger, strip };
    Kind kind = Kind::none;
    int index = 0;  ///< In the room's list of that kind.

    friend bool operator==(const Thing&, const Thing&) = default;
};

/// A copy of a thing, apart from any room.
using ThingValue = std::variant<Start, Item, Guardian, Portal, Trigger, Strip>;

/// What a trigger calls the patroller at `index`: its name or, if it has none, the one it will be given.
[[nodiscard]] std::string patroller_name(const Room& room, int index);

/// `wanted`, with a number after it if a patroller other than the one at `index` is called that.
[[nodiscard]] std::string free_patroller_name(const Room& room, int index, const std::string& wanted);

}  // namespace inkmine::editor
