#pragma once
// The right-hand side of a form's row, for each type that is not made of others. Each returns whether it
// changed the value.

#include "editor/inspector/inspector.hpp"

#include <span>

namespace inkmine::editor {

/// The field that a control is for.
struct Slot {
    Editor& editor;
    CellPicker* picker;  ///< Null where there is no room to pick from.
    std::string name;
    Field field;

    /// The name of a widget within the control.
    [[nodiscard]] std::string part(std::string_view key) const { return name + "/" + std::string{key}; }
};

bool control(const Slot& slot, bool& value);
bool control(const Slot& slot, std::optional<bool>& value);
bool control(const Slot& slot, int& value);
bool control(const Slot& slot, std::optional<int>& value);
bool control(const Slot& slot, std::string& value);
bool control(const Slot& slot, Point& value);
bool control(const Slot& slot, Cell& value);
bool control(const Slot& slot, Colour& value);
bool control(const Slot& slot, std::optional<Colour>& value);
bool control(const Slot& slot, Traits& value);
/// One of an enumeration's values, named NAME/VALUE.
bool choose_name(const Slot& slot, std::span<const std::string_view> names, int& chosen);
/// The button that has an area picked on the room.
bool pick_area(const Slot& slot, Area& area);

// References, which are chosen from lists.

bool control(const Slot& slot, SpriteRef& value);
bool control(const Slot& slot, std::optional<SpriteRef>& value);
bool control(const Slot& slot, RoomId& value);
bool control(const Slot& slot, std::optional<RoomId>& value);
bool control(const Slot& slot, TileSymbol& value);
bool control(const Slot& slot, FlagRef& value);
bool control(const Slot& slot, GuardianRef& value);
bool control(const Slot& slot, std::optional<TuneRef>& value);

/// The buttons at the end of a row of a list, named NAME/up and NAME/remove.
enum class RowButton { none, up, remove };
[[nodiscard]] RowButton row_buttons(const Slot& slot, bool first, bool removable);
/// Makes the next widget leave room for this many square buttons after it.
void leave_room_for_buttons(int count);

}  // namespace inkmine::editor
