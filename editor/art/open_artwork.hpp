#pragma once
#include "editor/core/editor.hpp"
#include "editor/document/art/art_library.hpp"

namespace inkmine::editor::art {

/// The tile or sprite that the art panels are working on: `Editor::art_sprite`, or else the brush's tile. A
/// world may have neither, and then only `exists`, `refresh` and `choose` may be called.
class OpenArtwork {
public:
    explicit OpenArtwork(Editor& editor) : editor_{editor} {}

    /// Call it at the start of every frame.
    void refresh();
    /// Call it from queued work, as in a submitted edit. A tile becomes the brush.
    void choose(const Artwork& artwork);

    [[nodiscard]] bool exists() const { return artwork_.has_value(); }
    [[nodiscard]] const Artwork& artwork() const { return *artwork_; }
    /// Grows whenever another tile or sprite is opened.
    [[nodiscard]] int serial() const { return serial_; }
    /// One of these two is null.
    [[nodiscard]] const TileRef* tile() const { return std::get_if<TileRef>(&*artwork_); }
    [[nodiscard]] const std::string* sprite() const { return std::get_if<std::string>(&*artwork_); }

    [[nodiscard]] const Frames& frames() const { return frames_of(editor_.world(), *artwork_); }
    [[nodiscard]] int frame_count() const { return static_cast<int>(frames().size()); }
    /// A tile's own, or for a sprite `sprite_ink` on black.
    [[nodiscard]] Attribute colours() const;
    /// Where it is used. Counting reads every room, so it is not repeated during a drag or typing.
    [[nodiscard]] const Usage& usage() const { return usage_; }
    /// Whether it is the world's font, whose frames must not be added to, removed or moved.
    [[nodiscard]] bool is_world_font() const;

    /// Submits an edit that calls `change` with the frames and the number of the one being drawn on.
    void submit(std::string label, std::function<void(Frames&, int)> change);

    int frame = 0;  ///< The one being drawn on.
    Colour sprite_ink = Colour::white;

private:
    Editor& editor_;
    std::optional<Artwork> artwork_;
    int serial_ = 0, world_serial_ = 0;
    Usage usage_;
    std::pair<int, Revision> usage_key_{};
};

/// Such as "16×16".
[[nodiscard]] std::string size_text(Size size);
/// A row of a form with two numbers, marked NAME/width and NAME/height.
bool size_field(const std::string& name, std::string_view label, Size& size);

}  // namespace inkmine::editor::art
