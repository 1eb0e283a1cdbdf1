#include <inkmine/base/settings_edit.hpp>

#include "support/catch.hpp"

using inkmine::edit_settings;

TEST_CASE("Editing a setting changes its value and nothing else") {
    CHECK(edit_settings("\xEF\xBB\xBF# Mine\r\n\r\nMusic=3  # Quiet\r\n# music = 9\r\nnonsense\r\ncrt = ON",
                        "music = 3\ncrt = on\nspeed = 100%\n", "music = 4\ncrt = on\nspeed = 100%\n") ==
          "\xEF\xBB\xBF# Mine\r\n\r\nMusic=4  # Quiet\r\n# music = 9\r\nnonsense\r\ncrt = ON");
    CHECK(edit_settings("music =\n", "music = 8", "music = 4") == "music =4\n");
    CHECK(edit_settings("music = 1\nmusic = 2 # Last\n", "music = 2", "music = 3") == "music = 3\n# Last\n");
}

TEST_CASE("A setting that the file lacks is added, and an empty file gets them all") {
    CHECK(edit_settings("# Mine\r\ncrt = on", "music = 8", "music = 4") ==
          "# Mine\r\ncrt = on\r\nmusic = 4\r\n");
    CHECK(edit_settings("", "a = 1\nb = 2\n", "a = 1\nb = 3\n") == "a = 1\nb = 3\n");
}

TEST_CASE("A key with several lines gains and loses them, and each comment stays") {
    const std::string_view file = "jump = w # Finger\njump = space # Thumb\nleft = Q\n",
                           before = "jump = W\njump = Space";
    CHECK(edit_settings(file, before, "jump = Space") == "# Finger\njump = space # Thumb\nleft = Q\n");
    CHECK(edit_settings(file, before, "jump = Space\njump = J\njump = K") ==
          "jump = J # Finger\njump = space # Thumb\njump = K\nleft = Q\n");
    CHECK(edit_settings(file, before, "jump = Keypad #\njump = Space") ==
          "# Finger\njump = Keypad #\njump = space # Thumb\nleft = Q\n");
    CHECK(edit_settings("size = 2\nleft = Q\n", "size = 2", "") == "left = Q\n");
}
