#pragma once
#include "editor/art/subject.hpp"

namespace inkmine::editor::art {

/// The subject's frames, marked "art/frame/N" from 1, and the ways to rearrange them.
class FrameStrip {
public:
    FrameStrip(Editor& editor, Subject& subject) : editor_{editor}, subject_{subject} {}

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
    Subject& subject_;
    std::optional<Sprite> copied_;
    std::pair<int, int> revealed_{};
};

}  // namespace inkmine::editor::art
