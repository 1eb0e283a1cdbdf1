#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/display/cast.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/platform/front_end.hpp>
#include <inkmine/platform/playback.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/gif.hpp"
#include "support/random.hpp"
#include "support/scripted_output.hpp"

#include <cmath>
#include <numeric>

namespace inkmine::test {
namespace {

/// The first frames of an animation at 10 a second, as digits.
std::string frames_of(const Animation& animation, int count = 12) {
    std::string digits;
    for (int step = 0; step < count; ++step)
        digits += std::to_string(animation.frame_at(Seconds{step / 10.0}));
    return digits;
}

Animation six(const Sequence& sequence) {
    return Animation{std::vector<Sprite>(6), sequence};
}

int run_with(std::vector<std::string> arguments, const Program& program) {
    std::vector<char*> pointers(arguments.size());
    std::ranges::transform(arguments, pointers.begin(), [](std::string& word) { return word.data(); });
    return run(static_cast<int>(pointers.size()), pointers.data(), program);
}

}  // namespace

TEST_CASE("A sequence plays once, loops, loops from a frame or ping-pongs, either way") {
    CHECK(frames_of(six({})) == "012345012345");
    CHECK(frames_of(six({.first = 1, .last = 3, .repeat = Repeat::once})) == "123333333333");
    CHECK(frames_of(six({.first = 1, .last = 4, .loop_from = 3})) == "123434343434");
    CHECK(frames_of(six({.last = 3, .repeat = Repeat::ping_pong})) == "012321012321");
    CHECK(frames_of(six({.last = 4, .repeat = Repeat::ping_pong, .loop_from = 2})) == "012343234323");
    CHECK(frames_of(six({.first = 4, .last = 1, .loop_from = 2})) == "432121212121");
    CHECK(frames_of(six({.first = 2, .last = 2, .repeat = Repeat::ping_pong})) == "222222222222");
    CHECK(frames_of(six({.rate = 5})) == "001122334455");
}

TEST_CASE("A range gives the frames that stepping through it does") {
    Random random{6};
    for (int trial = 0; trial < 300; ++trial) {
        const int count = random.between(1, 9), hold = random.between(1, 4);
        const FrameRange range{count, static_cast<Repeat>(random.between(0, 2)),
                               random.between(0, count - 1)};
        int frame = 0, direction = 1;
        for (int step = 0; step < 40; ++step) {
            REQUIRE(range.frame_at(step * hold + random.between(0, hold - 1), hold) == frame);
            if (range.repeat == Repeat::ping_pong) {
                if (frame == range.loop_from) direction = 1;
                if (frame == count - 1) direction = frame == range.loop_from ? 0 : -1;
                frame += direction;
            } else if (frame < count - 1) {
                ++frame;
            } else if (range.repeat == Repeat::loop) {
                frame = range.loop_from;
            }
        }
    }
}

TEST_CASE("A chain moves on when a sequence has played its passes") {
    const Animation chain = six({.last = 1, .passes = 2}).then({.first = 3, .repeat = Repeat::once});
    CHECK(frames_of(chain) == "010134555555");
    CHECK(frames_of(chain.looped(), 16) == "0101345010134501");
    CHECK_FALSE(chain.finished(Seconds{0.69}));
    CHECK(chain.finished(Seconds{0.7}));
    CHECK_FALSE(chain.looped().finished(Seconds{9}));

    const Sprite dot = Sprite::from_art({"#"});
    const Animation mixed = chain.then(Animation{{dot}});
    CHECK((mixed.at(Seconds{0.6}) == Sprite{}));
    CHECK((mixed.at(Seconds{0.7}) == dot));
}

TEST_CASE("An animation keeps time at any frame rate, and survives any time") {
    const Animation animation = six({.rate = 12});
    for (const int rate : {24, 48, 50, 60, 144}) {
        for (int number = 0; number < 1000; ++number)
            REQUIRE(animation.frame_at(Seconds{number / double(rate)}) == number * 12 / rate % 6);
    }
    for (const double time : {-1.0, std::nan(""), -HUGE_VAL}) CHECK(animation.frame_at(Seconds{time}) == 0);
    CHECK(six({.repeat = Repeat::once}).frame_at(Seconds{HUGE_VAL}) == 5);
}

TEST_CASE("An impossible animation is refused with the reason") {
    CHECK_THROWS_WITH(six({.last = 6}), says("6 sprites has no frame 6"));
    CHECK_THROWS_WITH(six({.last = 2, .loop_from = 3}), says("cannot loop from frame 3"));
    CHECK_THROWS_WITH(six({.rate = 0}), says("0 frames a second"));
    CHECK_THROWS_WITH(six({.passes = 0}), says("0 passes"));
    CHECK_THROWS_WITH(Animation{std::vector<Sprite>{}}, says("0 sprites"));
}

TEST_CASE("Objects are drawn by layer, and then in the order they were added") {
    std::string order;
    Cast cast;
    const auto add = [&](char name, int layer) -> SceneObject& {
        return cast.add({.layer = layer,
                         .look = [&order, name](Canvas&, const SceneObject&, Seconds) { order += name; }});
    };
    const auto drawn = [&] {
        Canvas canvas;
        order.clear();
        cast.draw(canvas, {});
        return order;
    };
    SceneObject &a = add('a', 2), &b = add('b', 1), &c = add('c', 1);
    add('d', -1);
    CHECK(drawn() == "dbca");
    a.layer = 1;
    CHECK(drawn() == "dabc");
    b.visible = false;
    cast.remove(c);
    CHECK(drawn() == "da");
}

TEST_CASE("An object draws its sprite, or its animation from when it began") {
    const Sprite dot = Sprite::from_art({"#"}), bar = Sprite::from_art({"###"});
    SceneObject object{.position = {9, 20}, .look = bar, .pen = {.ink = Colour::red}};
    const auto shows = [&](const Sprite& sprite, double time) {
        Canvas drawn, expected;
        object.draw(drawn, Seconds{time});
        expected.draw(sprite, {9, 20}, {.ink = Colour::red});
        return drawn == expected;
    };
    CHECK(shows(bar, 0));
    object.play(Animation{{dot, bar}, {.repeat = Repeat::once}}, Seconds{5});
    CHECK(shows(dot, 5.05));
    CHECK(shows(bar, 5.15));
    CHECK_FALSE(object.finished(Seconds{5.15}));
    CHECK(object.finished(Seconds{5.2}));
}

TEST_CASE("A frame sees each press once, and a hold for as long as it lasts") {
    std::string seen;
    const Program program{"Test",
                          [&](Frame& frame) {
                              seen +=
                                  fmt::format("{}@{}:{:d}{:d}{:d}{:d} ", frame.number, frame.seconds(),
                                              frame.held.has(Button::left), frame.pressed.has(Button::left),
                                              frame.key_pressed(Key::q), frame.clicked);
                          },
                          4};
    Display display;
    Playback playback{program, display};
    playback.feed(KeyDown{{Key::left}});
    playback.step();
    playback.feed(KeyDown{{Key::q}});
    playback.feed(PointerButtonChanged{.down = true});
    playback.step();
    playback.feed(KeyUp{{Key::left}});
    playback.step();
    CHECK(seen == "0@0:1100 1@0.25:1011 2@0.5:0000 ");
    CHECK_FALSE(playback.finished());
    playback.feed(KeyDown{{Key::escape}});
    CHECK(playback.finished());
}

TEST_CASE("A program writes the frame that its command line asks for") {
    const ScratchFolder folder;
    const std::string file = path_text(folder / "a.png");
    const Program dots{"Dots", [](Frame& frame) { frame.canvas.pixels().set_pixel({frame.number, 0}); }};
    REQUIRE(run_with({"dots", "--frame", "3", "-o", file}, dots) == 0);
    const Image picture = decode_png(contents(to_path(file)));
    CHECK((picture.size == screen_size));
    CHECK(std::ranges::count(picture.pixels, spectrum_palette[7]) == 4);

    REQUIRE(run_with({"dots", "-o", file, "--scale", "2", "--border"}, dots) == 0);
    CHECK((decode_png(contents(to_path(file))).size == Size{640, 480}));

    write_file(to_path(file), "notes");
    CHECK(run_with({"dots", "-o", file}, dots) == 2);
    CHECK(contents(to_path(file)) == "notes");
    CHECK(run_with({"dots", "-o", file, "--force"}, dots) == 0);

    CHECK(run_with({"dots", "--frame", "3"}, dots) == 2);
    CHECK(run_with({"dots", "--frame", "-1", "-o", file}, dots) == 2);
    CHECK(run_with({"dots", "-o", file + ".jpg"}, dots) == 2);
    CHECK(run_with({"dots", "-o", file}, {"Nothing"}) == 2);
}

TEST_CASE("A program in a window runs until it quits") {
    int frames = 0;
    run({"Brief", [&](Frame& frame) { frame.quit = ++frames == 5; }, 1000});
    CHECK(frames == 5);
}

TEST_CASE("A capture never replaces a file") {
    const ScratchFolder folder;
    write_file(folder / "my-game-001.png", "mine");
    const Capture capture{"My Game!", folder.path()};
    const Image picture{{4, 3}, {1, 2, 3}};
    CHECK(capture.save_screenshot(picture) == folder / "my-game-002.png");
    CHECK(capture.save_screenshot(picture) == folder / "my-game-003.png");
    CHECK(contents(folder / "my-game-001.png") == "mine");
    CHECK((decode_png(contents(folder / "my-game-002.png")) == enlarged(picture, 2)));
}

TEST_CASE("A captured GIF lasts as long as the recording did, and keeps colours of any palette") {
    const ScratchFolder folder;
    Capture capture{"", folder.path()};
    for (const int rate : {11, 50, 60, 144}) {
        for (int number = 0; number < 3 * rate; ++number) {
            const Rgb colour = number % 3 == 1 ? spectrum_palette[2] : Rgb{17, 99, 201};
            capture.record(Image{{8 + number % 2, 8}, colour}, Seconds{7 + number / double(rate)});
        }
        const std::string gif = contents(capture.finish_gif(Seconds{10}));
        const std::vector<int> delays = gif_delays(gif);
        CHECK(std::accumulate(delays.begin(), delays.end(), 0) == 300);
        CHECK(gif.find("\x11\x63\xC9") != std::string::npos);
        CHECK(2 << (gif[10] & 7) > 16);  // The colour table has room for a transparent index.
        CHECK_FALSE(capture.recording());
    }
}

TEST_CASE("The capture keys save files and name them, and quitting finishes a GIF") {
    const ScratchFolder folder;
    const bool writable = GENERATE(true, false);
    std::vector<std::string> reports;
    {
        auto owned = std::make_unique<ScriptedOutput>(reports);
        ScriptedOutput& output = *owned;
        FrontEnd front_end{std::move(owned), Capture{"a", writable ? folder.path() : folder / "missing"}};
        output.events = {KeyDown{{Key::f12}}, KeyDown{{.key = Key::f12, .repeat = true}},
                         KeyDown{{Key::f11}}, KeyDown{{Key::f11}},
                         KeyDown{{Key::x}},   KeyDown{{Key::f11}}};
        int passed_on = 0;
        front_end.await_events({}, [&](const Event&) { ++passed_on; });
        front_end.present({});
        CHECK(passed_on == 1);
        CHECK_THAT(output.caption, says("Recording"));
    }
    REQUIRE(reports.size() == 3);
    CHECK_THAT(reports[0], says(writable ? "a-001.png" : "cannot write"));
    CHECK_THAT(reports[2], says(writable ? "a-002.gif" : "cannot write"));
    CHECK(std::filesystem::exists(folder / "a-002.gif") == writable);
}

}  // namespace inkmine::test
