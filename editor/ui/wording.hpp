#pragma once

#include <string>

namespace inkmine::editor::ui {

/// A message with its first letter a capital. Unlike `sentence_case`, which is for keys, it keeps hyphens.
[[nodiscard]] inline std::string capitalised(std::string words) {
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z')
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    return words;
}

}  // namespace inkmine::editor::ui
