#include "samples/demos.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/platform/playback.hpp>

#include "support/catch.hpp"

#include <cstdlib>
#include <sstream>

namespace inkmine {

TEST_CASE("Every demo's frames are the same each time, are not blank, and move") {
    for (const Demo& demo : all_demos()) {
        Image before;
        for (const int number : {0, 37, 333}) {
            CAPTURE(demo.name, number);
            const Image picture = picture_of_frame(demo.make(), number);
            CHECK((picture.size == screen_size));
            CHECK((picture == picture_of_frame(demo.make(), number)));
            CHECK((picture != before));
            const auto plain = std::ranges::count(picture.pixels, picture.pixels.front());
            CHECK(std::ssize(picture.pixels) - plain > 200);
            before = picture;
        }
    }
}

TEST_CASE("An unknown demo is an error that names those there are") {
    CHECK_THROWS_WITH(make_demo("nope"), test::says("\"nope\"") && test::says("hello"));
}

// For looking at a demo while writing it. This writes hello-0.png and hello-50.png, bordered and doubled:
//     DEMO="hello 0 50" build/test-demos [pictures]
TEST_CASE("Chosen frames are written as pictures", "[.pictures]") {
    const char* request = std::getenv("DEMO");
    REQUIRE(request != nullptr);
    std::istringstream words{request};
    std::string name;
    words >> name;
    for (int number = 0; words >> number;) {
        write_file(fmt::format("{}-{}.png", name, number),
                   encode_png(enlarged(picture_of_frame(make_demo(name), number, BorderWidth::standard), 2)));
    }
}

}  // namespace inkmine
