#pragma once
#include "editor/editor.hpp"
#include "editor/room/room_view.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor {

/// Something a tool does to a room. The same one is shown as a ghost and then submitted, so they cannot
/// differ.
using RoomChange = std::function<void(const World&, Room&)>;

/// Shows what a change would do, without making it.
class Ghost {
public:
    /// Draws the cells that would differ. `alpha` is from 0 to 255.
    void draw(const Editor& editor, const RoomView& view, const RoomChange& change, int alpha);

private:
    ui::Picture picture_;
};

}  // namespace inkmine::editor
