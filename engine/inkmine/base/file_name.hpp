#pragma once
#include <string>
#include <string_view>

namespace inkmine {

/// Part of a file's name, made from any title: "Zoë's Mine!" gives "zoës-mine". It has only words joined by
/// dashes, is short enough for any file system, and is "untitled" if the title has no words.
[[nodiscard]] std::string file_stem_for(std::string_view title);

}  // namespace inkmine
