#include "editor/room/things/kind_icons.hpp"

#include "editor/document/things/kinds.hpp"

namespace inkmine::editor {

void draw_kind_icon(const ThingValue& thing, ImVec2 corner, float side) {
    const Sprite sprite = Sprite::from_art(icon_of(thing));
    const float scale = std::max(1.0F, ui::px(1));
    const ImVec2 size =
        ImVec2{static_cast<float>(sprite.width()), static_cast<float>(sprite.height())} * scale;
    ui::draw_sprite(sprite, corner + (ImVec2{side, side} - size) / 2, scale, ui::colours::accent);
}

}  // namespace inkmine::editor
