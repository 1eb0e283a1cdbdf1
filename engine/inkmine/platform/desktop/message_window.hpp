#pragma once
#include <string_view>

namespace inkmine {

/// Shows a message with an OK button, and returns when the user dismisses it. It needs no OpenGL. Throws an
/// Error if it cannot be shown.
void show_message_window(std::string_view title, std::string_view message);

}  // namespace inkmine
