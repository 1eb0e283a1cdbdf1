#pragma once
#include "editor/art/subject.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor::art {

/// The subject as the engine shows it: playing, tiled, and clashing with the present room.
class Previews {
public:
    Previews(Editor& editor, Subject& subject) : editor_{editor}, subject_{subject} {}

    [[nodiscard]] static float height();
    void draw();

private:
    /// The frame that shows at this moment.
    [[nodiscard]] const Sprite& playing_frame() const;
    /// Draws the subject with its left at `at`, from where a walker goes `reach` pixels to the right and
    /// back.
    void draw_moving(Canvas& canvas, Point at, int reach, Tint tint) const;
    void draw_playing(ImVec2 box);
    void draw_tiled(ImVec2 box);
    void draw_clash(ImVec2 box);
    void show(ui::Picture& picture, const Canvas& canvas, float scale, ImVec2 box, const char* name) const;

    Editor& editor_;
    Subject& subject_;
    ui::Picture playing_, tiled_, clash_;
    int serial_ = 0, ticks_ = 0;
    bool walk_ = false;
    std::optional<Sheet> sheet_;
    std::pair<int, Revision> sheet_key_{};
    Canvas room_{Size{}};
    std::pair<RoomId, Revision> room_key_{};
    ImVec2 spot_;  ///< Where the subject's feet are in the room.
};

}  // namespace inkmine::editor::art
