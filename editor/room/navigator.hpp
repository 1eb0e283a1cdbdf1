#pragma once
#include "editor/room/camera.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor {

/// A strip that shows all of a large room, with a frame around the part in view. A click or a drag goes
/// there.
class Navigator {
public:
    explicit Navigator(Editor& editor) : editor_{editor} {}

    /// What it needs of a window this wide, in screen pixels: nothing for a room of one screen.
    [[nodiscard]] float height(float width) const;
    /// The picture is marked "navigator". `seen` is the part in view.
    void draw(ImRect box, Rect seen, Camera& camera);

private:
    [[nodiscard]] Size picture_size(float width) const;
    void refresh(Size size);

    Editor& editor_;
    ui::Miniature miniature_;
    std::pair<RoomId, Size> drawn_for_;
    Revision drawn_{}, latest_{};
    Seconds due_{};
};

}  // namespace inkmine::editor
