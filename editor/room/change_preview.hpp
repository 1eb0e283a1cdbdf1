#pragma once
#include "editor/common/room_view.hpp"
#include "editor/core/editor.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor {

/// Something a tool does to a room. The same function is previewed and then submitted, so the preview cannot
/// be wrong.
using RoomChange = std::function<void(const World&, Room&)>;

/// Shows what a change would do, without making it.
class ChangePreview {
public:
    /// Draws the cells that would differ. `alpha` is from 0 to 255.
    void draw(const Editor& editor, const RoomView& view, const RoomChange& change, int alpha);

private:
    ui::Picture picture_;
};

}  // namespace inkmine::editor
