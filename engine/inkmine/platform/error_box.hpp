#pragma once
#include <string_view>

namespace inkmine {

/// Shows an error in a message box if nobody would see it on standard error, as after a double-click. Print
/// it there as well. It returns at once and the box outlives the program, so no script ever waits for a
/// click. (On Windows it waits, but is shown only if nothing can read the output.) Call it just before the
/// program ends, once it has no window, EventQueue or Speaker.
void show_error_box_if_unseen(std::string_view title, std::string_view message) noexcept;

}  // namespace inkmine
