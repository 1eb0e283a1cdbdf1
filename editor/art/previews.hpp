#pragma once
#include "editor/art/open_artwork.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor::art {

/// The open artwork as the engine shows it: playing, tiled, and clashing with the present room.
class Previews {
public:
    Previews(Editor& editor, OpenArtwork& open) : editor_{editor}, open_{open} {}

    [[nodiscard]] static float height();
    void draw();

private:
    /// The frame that shows at this moment.
    [[nodiscard]] const Sprite& playing_frame() const;
    /// Draws the animated artwork. A walker goes from `at` to `reach` pixels right of it and back; anything
    /// else stands half way.
    void draw_moving(Canvas& canvas, Point at, int reach, Tint tint) const;
    void draw_playing(ImVec2 box);
    void draw_tiled(ImVec2 box);
    void draw_clash(ImVec2 box);
    void show(ui::Picture& picture, const Canvas& canvas, float scale, ImVec2 box, const char* name) const;

    Editor& editor_;
    OpenArtwork& open_;
    ui::Picture playing_, tiled_, clash_;
    int serial_ = 0, ticks_ = 0;
    bool walk_ = false;
    std::optional<Sheet> sheet_;
    std::pair<int, Revision> sheet_key_{};
    Canvas room_{Size{}};
    std::pair<RoomId, Revision> room_key_{};
    ImVec2 feet_;  ///< Where the open artwork's feet are in the room.
};

}  // namespace inkmine::editor::art
