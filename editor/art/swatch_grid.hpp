#pragma once
#include "editor/ui/widgets.hpp"

namespace inkmine::editor::art {

/// Lays out `count` items of `size` in rows that fill the width, and calls `draw` with the number of each
/// that is in view. It scrolls to the item `reveal`, if one is given.
void swatch_grid(int count, ImVec2 size, std::optional<int> reveal, const std::function<void(int)>& draw);
/// How many items of `width` go in a row that is `space` wide.
[[nodiscard]] int swatches_across(float width, float space);

/// A button that shows a picture, with any caption under it, and is outlined if selected.
bool swatch_button(ui::Text name, ImVec2 size, const Sprite& picture, Attribute colours, bool selected,
                   ui::Text caption = {});

}  // namespace inkmine::editor::art
