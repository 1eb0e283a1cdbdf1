#pragma once
#include <inkmine/display/colour.hpp>

#include "editor/ui/imgui.hpp"

namespace inkmine::editor::ui {

/// Dark, nearly neutral greys, so that the room's pure colours are the brightest thing in the window.
namespace colours {
inline constexpr ImU32 backdrop =
    IM_COL32(20, 21, 26, 255);  ///< Behind the room, the map and the pixel editor.
inline constexpr ImU32 panel = IM_COL32(36, 38, 46, 255);
inline constexpr ImU32 bar = IM_COL32(28, 30, 36, 255);
inline constexpr ImU32 control = IM_COL32(54, 57, 69, 255);
inline constexpr ImU32 hovered = IM_COL32(70, 74, 90, 255);
inline constexpr ImU32 line = IM_COL32(62, 65, 78, 255);
inline constexpr ImU32 text = IM_COL32(230, 232, 238, 255);
inline constexpr ImU32 muted = IM_COL32(156, 161, 176, 255);
inline constexpr ImU32 accent = IM_COL32(72, 200, 224, 255);    ///< Outlines of whatever is selected.
inline constexpr ImU32 selected = IM_COL32(28, 104, 124, 255);  ///< Behind whatever is selected.
inline constexpr ImU32 good = IM_COL32(104, 212, 132, 255);
inline constexpr ImU32 warning = IM_COL32(244, 196, 84, 255);
inline constexpr ImU32 error = IM_COL32(255, 118, 112, 255);
}  // namespace colours

[[nodiscard]] constexpr ImU32 to_imgui(Rgb rgb) {
    return IM_COL32(rgb.red, rgb.green, rgb.blue, 255);
}
[[nodiscard]] constexpr ImU32 to_imgui(Colour colour, bool bright) {
    return to_imgui(spectrum_palette[palette_index(colour, bright)]);
}
[[nodiscard]] constexpr Rgb to_rgb(ImU32 colour) {
    const auto channel = [colour](int shift) { return static_cast<std::uint8_t>(colour >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT)};
}
/// `alpha` is from 0 to 255.
[[nodiscard]] constexpr ImU32 faded(ImU32 colour, int alpha) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha) << IM_COL32_A_SHIFT;
}

/// A length in the interface's own units, as whole screen pixels. Write every size through this.
[[nodiscard]] float px(float length);
[[nodiscard]] inline ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

/// Loads the fonts and sets the style of the current context.
void apply_theme();

}  // namespace inkmine::editor::ui
