#pragma once
#include "editor/art/open_artwork.hpp"

namespace inkmine::editor::art {

/// The open artwork's frames, marked "art/frame/N" from 1, and the ways to rearrange them.
class FrameStrip {
public:
    FrameStrip(Editor& editor, OpenArtwork& open) : editor_{editor}, open_{open} {}

    void add_commands();
    /// How much room it takes when it is `width` wide.
    [[nodiscard]] float height(float width) const;
    void draw();

private:
    void add_clipboard_commands();
    void insert(std::string label, const Sprite& picture);
    void remove(std::string label);
    void move(int from, int to);
    void draw_frame(int number);

    Editor& editor_;
    OpenArtwork& open_;
    std::optional<Sprite> copied_;
    std::pair<int, int> revealed_{};
};

}  // namespace inkmine::editor::art
