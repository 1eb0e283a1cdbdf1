#pragma once
#include "editor/document/art/art_library.hpp"
#include "editor/editor.hpp"

namespace inkmine::editor::art {

/// What the art panels are working on: `Editor::art_sprite`, or else the brush. Apart from `exists`,
/// `refresh` and `choose`, its functions need something to exist.
class Subject {
public:
    explicit Subject(Editor& editor) : editor_{editor} {}

    /// Call it at the start of every frame.
    void refresh();
    /// Call it from queued work, as in a submitted edit. A tile becomes the brush.
    void choose(const Artwork& artwork);

    [[nodiscard]] bool exists() const { return artwork_.has_value(); }
    [[nodiscard]] const Artwork& artwork() const { return *artwork_; }
    /// Grows whenever the subject becomes another.
    [[nodiscard]] int serial() const { return serial_; }
    /// One of these two is null.
    [[nodiscard]] const TileRef* tile() const { return std::get_if<TileRef>(&*artwork_); }
    [[nodiscard]] const std::string* sprite() const { return std::get_if<std::string>(&*artwork_); }

    [[nodiscard]] const Frames& frames() const { return frames_of(editor_.world(), *artwork_); }
    [[nodiscard]] int frame_count() const { return static_cast<int>(frames().size()); }
    /// A tile's own, or for a sprite `sprite_ink` on black.
    [[nodiscard]] Attribute colours() const;
    /// As it was when the latest drag or typing ended.
    [[nodiscard]] const Usage& usage() const { return usage_; }
    /// The world's font must keep its 96 frames.
    [[nodiscard]] bool is_world_font() const;

    /// Submits a change to the frames, which is also told the present one's number.
    void submit(std::string label, std::function<void(Frames&, int)> change);

    int frame = 0;  ///< The one being drawn on.
    Colour sprite_ink = Colour::white;

private:
    Editor& editor_;
    std::optional<Artwork> artwork_;
    int serial_ = 0, generation_ = 0;
    Usage usage_;
    std::pair<int, Revision> usage_key_{};
};

/// Such as "16×16".
[[nodiscard]] std::string size_text(Size size);
/// A row of a form with two numbers, marked NAME/width and NAME/height.
bool size_field(const std::string& name, std::string_view label, Size& size);

}  // namespace inkmine::editor::art
