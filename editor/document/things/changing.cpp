#include "editor/document/things/changing.hpp"

#include "editor/document/art/stock_art.hpp"
#include "editor/document/things/teleports.hpp"

namespace inkmine::editor {

void change_thing(Edit& edit, ThingAt at, const ThingValue& value) {
    keep_twin_linked(edit, at, value);
    replace_thing(edit.room(at.room), at.thing, value);
    adopt_stock_sprites(edit, value);
}

}  // namespace inkmine::editor
