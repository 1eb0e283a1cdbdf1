#pragma once
#include "editor/art/open_artwork.hpp"

namespace inkmine::editor::art {

/// The form for the open artwork, marked "tile/…" or "sprite/…".
class Details {
public:
    Details(Editor& editor, OpenArtwork& open) : editor_{editor}, open_{open} {}

    void draw();

private:
    void draw_tile(TileRef place);
    void draw_symbol(TileRef place);
    void draw_sprite(const std::string& name);
    void draw_sprite_name(const std::string& name);

    Editor& editor_;
    OpenArtwork& open_;
    /// The artwork that the form showed last. When another is opened, `form_` grows and gives the widgets new
    /// identities, so that half-typed text cannot pass to it. Renaming a sprite does not count as opening
    /// another.
    Artwork shown_;
    int form_ = 0;
    std::string old_name_;  ///< What a sprite goes back to while the name being typed cannot be used.
    /// The frames as they were before the size field was touched. Each new size is made from these, so that a
    /// small size on the way to a larger one crops nothing.
    std::optional<Frames> unresized_;
};

}  // namespace inkmine::editor::art
