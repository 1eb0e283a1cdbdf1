#pragma once
// Forms made from the records' `describe` lists, so a field or a guardian kind added to the world model is
// editable with no change here. A field of a new type does not compile until controls.hpp has a control for
// it.
//
// A field's widget is named NAME/KEY, such as "world/lives". Parts and choices go on from there:
// "room/place/column", "room/exits/left/none", "inspector/when/0/flag".
//
// The `inspect` functions edit a copy and return whether they changed it. Submit the result as a gesture, and
// call them under a ui::Id of the thing, so that text being typed cannot pass to the next thing shown.

#include "editor/core/editor.hpp"

namespace inkmine::editor {

/// How a form has its cells picked on the room.
struct CellPicker {
    std::string field;  ///< The waiting field is the first whose name starts with this. Empty if none waits.
    bool wants_area = false;     ///< Set by the form. If false, a drag picks only the cell where it ends.
    std::optional<Area> picked;  ///< For the form to take the next time it is drawn.
};

/// The form for a tile, without its symbol and frames.
bool inspect(Editor& editor, std::string_view name, Tile& tile);
bool inspect(Editor& editor, std::string_view name, ThingValue& thing, CellPicker& picker);

/// The world's settings, named "world/KEY". It submits its own edits.
void draw_world_settings(Editor& editor);
/// The present room's settings, named "room/KEY". It submits its own edits, and has a button for the command
/// "room/resize", which a Resizer must have declared.
void draw_room_settings(Editor& editor);

}  // namespace inkmine::editor
