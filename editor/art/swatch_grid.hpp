#pragma once
#include "editor/ui/widgets.hpp"

namespace inkmine::editor::art {

/// Calls `draw` with the number of each visible one of `count` items of `size`, in rows that fill the width.
/// It scrolls to the item `reveal`.
void swatch_grid(int count, ImVec2 size, std::optional<int> reveal, const std::function<void(int)>& draw);
/// How many go in one of those rows.
[[nodiscard]] int swatches_across(float width, float space);

/// A button that shows a picture, with any caption under it, and is outlined if selected.
bool swatch_button(ui::Text name, ImVec2 size, const Sprite& picture, Attribute colours, bool selected,
                   ui::Text caption = {});

}  // namespace inkmine::editor::art
