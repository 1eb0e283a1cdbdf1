// The list of a key's doors, or of a door's keys.

#include "editor/document/rooms/rooms.hpp"
#include "editor/document/things/locks.hpp"
#include "editor/room/things/things.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace inkmine::editor {

using namespace ui;

void Things::draw_lock_partners(const ThingValue& thing) {
    constexpr int most_listed = 12;
    if (lock_part_of(thing) == LockPart::none) return;
    const bool key = lock_part_of(thing) == LockPart::key;
    heading(key ? "Its doors" : "Its keys");
    int count = 0;
    for (const Room& room : editor_.world().rooms) {
        for (const Thing partner : lock_partners(room, thing)) {
            if (count++ >= most_listed) continue;
            const Cell cell = area_of(room.fixtures[partner.index]).cell;
            const std::string label =
                fmt::format("{}, at {}, {}", room.id == editor_.room_id() ? "Here" : room_title(room),
                            cell.column, cell.row);
            if (list_item(fmt::format("partner/{}", count - 1), label, false)) go_to({room.id, partner});
            tooltip("Click to go to it.");
        }
    }
    if (count > most_listed) text(fmt::format("and {} more", count - most_listed), colours::muted);
    if (count == 0)
        paragraph(key ? "None yet. The next door that you place, in any room, will be its own."
                      : "None yet. The next key that you place, in any room, will open it.");
}

}  // namespace inkmine::editor
