// The border and the letterbox, which need no GPU.
#include <inkmine/display/border.hpp>
#include <inkmine/display/letterbox.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

#include <climits>

using namespace inkmine;

TEST_CASE("Border stripes are numbered like the picture's rows") {
    Border border{Colour::blue};
    border.stripe(-2, 3, Colour::yellow);
    const Rgb blue{0, 0, 215}, yellow{215, 215, 0}, grey{9, 9, 9};
    const Image frame = with_border(Image{screen_size, grey}, border);

    REQUIRE(frame.size == Size{320, 240});
    CHECK(frame.at({100, 21}) == blue);
    CHECK(frame.at({100, 22}) == yellow);
    CHECK(frame.at({31, 24}) == yellow);
    CHECK(frame.at({32, 24}) == grey);
    CHECK(frame.at({288, 24}) == yellow);
    CHECK(frame.at({288, 25}) == blue);
}

TEST_CASE("Stripes are cut to the border") {
    Border border;
    border.stripe(INT_MAX, INT_MAX, Colour::red);
    border.stripe(INT_MIN, 5, Colour::red);
    border.stripe(10, -5, Colour::red);
    CHECK(border == Border{});
    border.stripe(-1000, INT_MAX, Colour::red);
    CHECK(border == Border{Colour::red});
    CHECK(border.line(INT_MIN) == Colour::red);
}

TEST_CASE("Each border width has its frame size") {
    const auto size = [](BorderWidth width) { return Border{{}, width}.frame_size(screen_size); };
    CHECK(size(BorderWidth::none) == screen_size);
    CHECK(size(BorderWidth::narrow) == Size{288, 216});
    CHECK(size(BorderWidth::standard) == Size{320, 240});
    CHECK(size(BorderWidth::full) == Size{352, 288});
}

TEST_CASE("A frame is centred at the largest scale that fits") {
    const Size frame{320, 240};
    CHECK(Letterbox::of(frame, {1920, 1080}, Scaling::whole).viewport == Rect{320, 60, 1280, 960});
    CHECK(Letterbox::of(frame, {1920, 1080}, Scaling::fit).viewport == Rect{240, 0, 1440, 1080});
    CHECK(Letterbox::of(frame, {160, 400}, Scaling::whole).viewport == Rect{0, 140, 160, 120});
}

TEST_CASE("The viewport lies inside a window of any shape") {
    test::Random random{2};
    for (int count = 0; count < 2000; ++count) {
        const int limit = random.one_in(4) ? 3 : 4000;
        const Size area{random.between(0, limit), random.between(0, 4000)};
        const auto box = Letterbox::of({320, 240}, area, random.one_in(2) ? Scaling::fit : Scaling::whole);
        REQUIRE_FALSE(box.viewport.empty());
        REQUIRE(intersection(box.viewport, Rect::at({}, box.area)) == box.viewport);
    }
}

TEST_CASE("A new window is a whole multiple that leaves room on the desktop") {
    CHECK(comfortable_size({320, 240}, {1920, 1080}) == Size{1280, 960});
    CHECK(comfortable_size({320, 240}, {1366, 768}) == Size{640, 480});
    CHECK(comfortable_size({320, 240}, {0, 0}) == Size{320, 240});
}
