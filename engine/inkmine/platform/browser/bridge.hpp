#pragma once
// What the page's script does for the program. web/bridge.js defines these, and text is UTF-8.

#include <cstddef>
#include <string>

extern "C" {

/// The page calls `frame` with `application` and the seconds since the first call. It returns the seconds
/// until it next wants to run, or a negative number to end.
void page_run(double (*frame)(void* application, double now), void* application);
void page_fail(const char* message);
void page_show_notices();

/// The oldest news of the page, as a PageNews, or 0 if there is none.
int page_take_news();
/// The touch buttons that were down at the last `touch` news, with bit N for Button N.
int page_touched();
bool page_has_touch_buttons();
/// In a menu, the button that jumps is labelled OK.
void page_set_buttons(bool up_and_down, bool in_menu);

/// The size of the space for the canvas, in the screen's own pixels.
int page_width();
int page_height();
/// Shows the canvas in the middle of that space, a pixel for a pixel.
void page_place_canvas();
bool page_has_context();
bool page_can_fill_screen();
bool page_fills_screen();
void page_fill_screen(bool fill);

void page_set_caption(const char* caption);
void page_keep_awake(bool awake);
void page_set_sounding(bool sounding);

/// Each of these three returns a length in bytes, or -1 for nothing. `page_copy_result` then gives the bytes.
int page_get_data();
int page_get_path();
int page_get_stored(const char* name);
void page_copy_result(char* bytes);

/// Each returns a StoreResult.
int page_store(const char* name, const char* text, std::size_t length);
int page_remove_stored(const char* name);
}

namespace inkmine::browser {

// web/script/loop.js and storage.js have the same numbers.
enum class PageNews { none, resized, left, context_restored, touch };
enum class StoreResult { done, forbidden, full };

/// The bytes whose length one of the page's functions has just returned.
inline std::string result_of(int length) {
    std::string bytes(length > 0 ? length : 0, '\0');
    if (length > 0) page_copy_result(bytes.data());
    return bytes;
}

}  // namespace inkmine::browser
