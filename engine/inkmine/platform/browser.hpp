#pragma once
// Running in a web page. These exist only in a build for the browser: see docs/library/browser.md.

#include <inkmine/base/storage.hpp>
#include <inkmine/platform/output.hpp>

namespace inkmine::browser {

/// When a touch screen shows buttons for up and down.
enum class UpAndDown : bool { in_menus, always };

/// The page's canvas, keys, pads and touch buttons. Keep one at a time.
[[nodiscard]] std::unique_ptr<Output> open_page(const std::string& title, const ViewOptions& view,
                                                UpAndDown up_and_down);

/// The browser's local storage, which all the pages of one site share. Where the browser forbids it, it holds
/// nothing and writing fails.
[[nodiscard]] std::shared_ptr<Storage> local_storage();

/// The bytes that the page was exported with, such as a game's world. Empty if there are none.
[[nodiscard]] std::string page_data();
/// Where the page is within its site, such as "/games/mine/" or "/mine.html".
[[nodiscard]] std::string page_path();

/// Shows the page's licence notices over the picture, until the user closes them.
void show_notices();
/// Replaces the picture with the reason why the program cannot go on.
void show_failure(const std::string& message);

}  // namespace inkmine::browser
