#pragma once
#include <string>
#include <string_view>

namespace inkmine {

/// Changes settings in a file of `key = value` lines, which a person may have edited, and keeps the rest:
/// comments, order, line endings and lines that make no sense.
///
/// `before` lists the settings that `file` gives now, and `after` those that it should give, in such lines.
/// Only keys that differ between the two are touched. A key may have several lines. An empty file gives
/// `after`.
[[nodiscard]] std::string edit_settings(std::string_view file, std::string_view before,
                                        std::string_view after);

}  // namespace inkmine
