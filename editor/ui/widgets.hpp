#pragma once
// The editor's widgets. Each interactive one takes a `name`, such as "palette/Brick", which is its ImGui
// identity and lets tests find it. Labels and other text are shown exactly as given, so they may hold an
// author's words: never pass those to ImGui as a format or a label.

#include <inkmine/display/sprite.hpp>
#include <inkmine/world/vocabulary.hpp>

#include "editor/ui/theme.hpp"

#include <functional>
#include <span>

namespace inkmine::editor::ui {

using Text = std::string_view;

/// Records where the last item, or a box, is on the screen, for tests.
void mark(Text name);
void mark(Text name, ImVec2 min, ImVec2 max);

/// Pushes an ImGui identity for its lifetime.
class Id {
public:
    explicit Id(Text name) { ImGui::PushID(name.data(), name.data() + name.size()); }
    explicit Id(int number) { ImGui::PushID(number); }
    Id(const Id&) = delete;
    Id& operator=(const Id&) = delete;
    ~Id() { ImGui::PopID(); }
};

/// Greys out and disables the widgets in its lifetime, if asked to.
class Disabled {
public:
    explicit Disabled(bool disabled) { ImGui::BeginDisabled(disabled); }
    Disabled(const Disabled&) = delete;
    Disabled& operator=(const Disabled&) = delete;
    ~Disabled() { ImGui::EndDisabled(); }
};

// Text.

[[nodiscard]] float text_width(Text text);
/// `text`, ended with "…" if it is wider than `width`.
[[nodiscard]] std::string fitted(Text text, float width);
void draw_text(ImVec2 at, ImU32 colour, Text text);
/// One line, shortened to fit with the whole in a tooltip.
void text(Text text, ImU32 colour = colours::text);
void paragraph(Text text, ImU32 colour = colours::muted);
/// A section's title.
void heading(Text text);
/// Shows text while the pointer rests on the last item.
void tooltip(Text text);
/// "ticks-per-frame" as "Ticks per frame".
[[nodiscard]] std::string sentence_case(Text key);

// Buttons. A width of 0 fits the label, and a negative one fills the row.

bool button(Text name, Text label, float width = 0, bool selected = false);
/// Pixel art for a button, as for Sprite::from_art: at most 16×16.
using Icon = std::span<const std::string_view>;
bool icon_button(Text name, Icon icon, Text tip, bool selected = false);
/// A full-width row of a list. `indent` leaves room on its left for a picture.
bool list_item(Text name, Text label, bool selected, float indent = 0, float height = 0);
/// A row of a popup menu, which closes when it is chosen.
bool menu_item(Text name, Text label, Text shortcut = {}, bool checked = false, bool enabled = true);
/// A gap and a line between groups in a toolbar.
void toolbar_gap();

// Fields. Each returns whether it changed the value in this frame, and fills the row unless
// ImGui::SetNextItemWidth came first.

/// Starts a row of a form: a label on the left, with the field to follow on the right.
void form_label(Text label, Text help = {});
bool checkbox(Text name, bool& value, Text label = {});
/// Returns true for every keystroke, so submit its changes as a gesture. Draw it under an Id of the thing
/// that it edits, so that half-typed text cannot pass to another.
bool text_field(Text name, std::string& value, Text hint = {}, ImGuiInputTextFlags flags = 0);
/// As `text_field`, but `lines` high, with words wrapped to its width. Enter starts a new line.
bool text_area(Text name, std::string& value, int lines);
/// Dragged sideways, or clicked and typed in.
bool number_field(Text name, int& value, Range range);
/// A drop-down list showing `current`. `list` draws its `list_item`s while it is open.
void drop_down(Text name, Text current, const std::function<void()>& list);
/// Eight swatches, named NAME/COLOUR. The second form adds a ninth, NAME/none, with `none_tip`.
bool colour_field(Text name, Colour& value, bool bright = true);
bool colour_field(Text name, std::optional<Colour>& value, Text none_tip);

// Pictures.

/// Draws a sprite's set pixels, each `scale` screen pixels square.
void draw_sprite(const Sprite& sprite, ImVec2 at, float scale, ImU32 ink);
/// Draws a sprite on its paper, in the middle of a box, as large as fits.
void draw_swatch(const Sprite& sprite, ImVec2 min, ImVec2 max, Attribute colours);

// Dialogs.

/// Shows a modal dialog, `width` units wide, for as long as it is called in every frame. Of several, the
/// last is shown and the others wait.
void dialog(Text name, Text title, float width, const std::function<void()>& contents);

}  // namespace inkmine::editor::ui
