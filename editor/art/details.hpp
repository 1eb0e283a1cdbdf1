#pragma once
#include "editor/art/subject.hpp"

namespace inkmine::editor::art {

/// The form for the subject, marked "tile/…" or "sprite/…".
class Details {
public:
    Details(Editor& editor, Subject& subject) : editor_{editor}, subject_{subject} {}

    void draw();

private:
    void draw_tile(TileRef place);
    void draw_symbol(TileRef place);
    void draw_sprite(const std::string& name);
    void draw_sprite_name(const std::string& name);

    Editor& editor_;
    Subject& subject_;
    /// What the form is about. It follows a renaming; any other change makes new widgets, so that text being
    /// typed cannot pass to another subject.
    Artwork shown_;
    int form_ = 0;
    std::string old_name_;  ///< What a sprite goes back to while the name being typed cannot be used.
    /// The frames from before a size began to be typed or dragged, so passing a smaller one crops nothing.
    std::optional<Frames> unresized_;
};

}  // namespace inkmine::editor::art
