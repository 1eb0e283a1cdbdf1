#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/platform/terminal/key_holder.hpp>
#include <inkmine/platform/terminal/key_parser.hpp>
#include <inkmine/platform/terminal/mosaic.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

#include <sstream>

namespace inkmine::test {
namespace {

using namespace terminal;

/// A terminal that knows only what `difference` may send.
struct Model {
    TextScreen screen;
    int written = 0;
    Point cursor;
    Rgb ink{1, 1, 1}, paper{1, 1, 1};

    void receive(std::string_view bytes) {
        while (!bytes.empty()) {
            if (const char32_t glyph = take_character(bytes); glyph != 0x1B) {
                screen.cells.at(cursor.y * screen.size.width + cursor.x++) = {
                    glyph, glyph == U' ' ? Rgb{} : ink, paper};
                ++written;
                continue;
            }
            const std::size_t end = bytes.find_first_not_of("[0123456789;");
            std::istringstream list{std::string{bytes.substr(1, end - 1)}};
            std::vector<int> numbers;
            for (std::string word; std::getline(list, word, ';');) numbers.push_back(std::stoi(word));
            obey(bytes[end], numbers);
            bytes.remove_prefix(end + 1);
        }
    }
    void obey(char command, const std::vector<int>& n) {
        const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
        const auto level = [&](int step) { return byte(step % 6 == 0 ? 0 : 55 + 40 * (step % 6)); };
        if (command == 'H') {
            cursor = {n.at(1) - 1, n.at(0) - 1};
        } else if (command == 'C') {
            cursor.x += n.at(0);
        } else if (command == 'm') {
            const int cube = n.at(2) - 16;
            (n[0] == 38 ? ink : paper) = n[1] == 2 ? Rgb{byte(n[2]), byte(n.at(3)), byte(n.at(4))}
                                                   : Rgb{level(cube / 36), level(cube / 6), level(cube)};
        } else {
            fail("unknown command {}", command);
        }
    }
};

Rgb quarter_of(const TextScreen& screen, Point half) {
    const TextCell& cell = screen.at({half.x / 2, half.y / 2});
    return (quadrants.find(cell.glyph) >> (half.x % 2 + half.y % 2 * 2) & 1) != 0 ? cell.ink : cell.paper;
}

Image noise(Random& random, Size size) {
    Image image{size};
    for (Rgb& pixel : image.pixels) pixel = random.pick(spectrum_palette);
    return image;
}

std::string describe(const std::vector<Event>& events) {
    std::string text;
    for (const Event& event : events) {
        if (const auto* down = std::get_if<KeyDown>(&event)) {
            text += fmt::format("{}{}{}{} ", down->repeat ? "=" : "+", down->modifiers.control ? "^" : "",
                                down->modifiers.alt ? "@" : "", static_cast<int>(down->key));
        } else if (const auto* up = std::get_if<KeyUp>(&event)) {
            text += fmt::format("-{} ", static_cast<int>(up->key));
        } else if (const auto* click = std::get_if<PointerButtonChanged>(&event)) {
            text += fmt::format("{}({},{}) ", click->down ? "click" : "let go", click->position.x,
                                click->position.y);
        } else {
            text += std::holds_alternative<FocusLost>(event) ? "unfocused " : "other ";
        }
    }
    return text;
}

std::string parsed(std::string_view bytes) {
    return describe(KeyParser{}.feed(bytes));
}

std::string down(Key key) {
    return describe({KeyDown{{key}}});
}

/// Keys as a terminal without releases sends them, and the buttons that they hold.
struct Typist {
    KeyHolder holder;
    Controls controls;

    Buttons at(double time, std::optional<Key> key = {}) {
        std::vector<Event> events;
        holder.release_due(Seconds{time}, events);
        if (key) holder.press({*key}, Seconds{time}, events);
        for (const Event& event : events) controls.feed(event);
        return controls.held();
    }
};

}  // namespace

TEST_CASE("A terminal that gets each difference shows each picture, and is sent only what changed") {
    const Depth depth = GENERATE(Depth::cube, Depth::true_colour);
    Random random{3};
    Image image = noise(random, {32, 24});
    Model model;
    TextScreen shown;
    Size size;
    for (int frame = 0; frame < 100; ++frame) {
        if (frame % 10 == 0) {
            size = {random.between(1, 40), random.between(1, 15)};
            model.screen = TextScreen{size};
        }
        for (int change = random.between(0, 9); change > 0; --change)
            random.pick(image.pixels) = random.pick(spectrum_palette);
        TextScreen wanted = mosaic(image, Layout::of(image.size, size), depth);
        if (random.one_in(4)) write_caption(wanted, "Zażółć\x1b[2J");

        int changed = 0;
        for (std::size_t i = 0; i < wanted.cells.size(); ++i)
            changed += shown.size != size || shown.cells[i] != wanted.cells[i] ? 1 : 0;
        model.written = 0;
        model.receive(difference(shown, wanted, depth));
        REQUIRE((model.screen == wanted));
        REQUIRE(model.written == changed);
        REQUIRE(difference(wanted, wanted, depth).empty());
        shown = wanted;
    }
}

TEST_CASE("A terminal with room for every pixel shows the picture exactly") {
    Random random{4};
    const Image image = noise(random, {32, 24});
    const Layout layout = Layout::of(image.size, {40, 14});
    REQUIRE((layout.area == Rect{4, 1, 32, 12}));
    const TextScreen screen = mosaic(image, layout, Depth::cube);
    for (int y = 0; y < 24; ++y) {
        for (int x = 0; x < 64; ++x) REQUIRE((quarter_of(screen, {8 + x, 2 + y}) == image.at({x / 2, y})));
    }
    CHECK((layout.pixel_under({5, 1}) == Point{1, 1}));
}

TEST_CASE("No thin line or lone pixel vanishes when the picture shrinks") {
    Random random{5};
    for (int trial = 0; trial < 60; ++trial) {
        const Rgb paper = random.pick(spectrum_palette), ink = random.pick(spectrum_palette);
        if (ink == paper) continue;
        const Layout layout = Layout::of({64, 48}, {random.between(8, 60), random.between(4, 24)});
        const Point at{random.between(1, 62), random.between(1, 46)};
        Image line{layout.picture, paper}, dot = line;
        dot.at(at) = ink;
        for (int x = 0; x < 64; ++x) line.at({x, at.y}) = ink;
        const auto marked = [&](const Image& image) {
            return std::ranges::count_if(
                mosaic(image, layout, Depth::true_colour).cells,
                [&](const TextCell& cell) { return cell != TextCell{.paper = paper}; });
        };
        CHECK(marked(dot) >= 1);
        CHECK(marked(line) >= layout.area.width);
    }
}

TEST_CASE("Keys are read in each form that terminals send") {
    CHECK(parsed("aZ0/ \r") == down(Key::a) + down(Key::z) + down(Key::digit0) + down(Key::slash) +
                                   down(Key::space) + down(Key::enter));
    CHECK(parsed("\x1b[D\x1bOC\x1b[1;2A") == down(Key::left) + down(Key::right) + down(Key::up));
    CHECK(parsed("\x1b[23~\x1b[24~\x1bOP") == down(Key::f11) + down(Key::f12) + down(Key::f1));
    CHECK(parsed("\x03\x1b"
                 "a") == "+^6 +@4 ");
    CHECK(parsed("\x1b[<0;5;7M\x1b[<0;5;7m\x1b[O") == "click(4,6) let go(4,6) unfocused ");
    CHECK(parsed("\x1b[I\x1b[999999999999~é\x1b[?1;2cq") == down(Key::q));
}

TEST_CASE("The kitty protocol gives releases, repeats and key positions") {
    KeyParser parser;
    CHECK_FALSE(parser.reports_releases());
    CHECK(parser.feed("\x1b[?15u").empty());
    CHECK(parser.reports_releases());
    CHECK(parsed("\x1b[97u\x1b[97;1:2u\x1b[97;1:3u\x1b[1;1:3C\x1b[99;5u") == "+4 =4 -4 -79 +^6 ");
    CHECK(parsed("\x1b[113::97u\x1b[27u") == down(Key::a) + down(Key::escape));
}

TEST_CASE("The kitty protocol gives Shift, the other modifiers and the keypad") {
    CHECK(parsed("\x1b[57441;2u\x1b[57441;1:3u\x1b[57447;2u") == "+225 -225 +229 ");
    CHECK(parsed("\x1b[57442u\x1b[57450u\x1b[57358u\x1b[57362u") ==
          down(Key::left_control) + down(Key::right_command) + down(Key::caps_lock) + down(Key::pause));
    CHECK(parsed("\x1b[57399;129u\x1b[57408;129u\x1b[57413u\x1b[57414u") ==
          down(Key::keypad0) + down(Key::keypad9) + down(Key::keypad_plus) + down(Key::keypad_enter));
    // A key is the same one with Num Lock on or off.
    CHECK(parsed("\x1b[57403;129u\x1b[57417;1:3u") == "+92 -92 ");
    CHECK(parsed("\x1b[57404u\x1b[E\x1b[57427~") == "+93 +93 +93 ");
    CHECK(parsed("\x1b[57398u\x1b[57428u\x1b[57445u\x1b[57451u").empty());
}

TEST_CASE("Escape is a key only once nothing has followed it") {
    KeyParser parser;
    CHECK(describe(parser.feed("\x1b\x1b")) == down(Key::escape));
    CHECK(parser.waiting());
    CHECK(describe(parser.give_up()) == down(Key::escape));
    CHECK_FALSE(parser.waiting());
}

TEST_CASE("Any bytes give the same events however they are split") {
    Random random{7};
    const std::string_view alphabet = "\x1b\x1b[[O123;:<?uAM~a\xff";
    for (int trial = 0; trial < 200; ++trial) {
        std::string bytes, piecemeal;
        KeyParser parser;
        for (int count = 0; count < 60; ++count) {
            bytes += random.pick(alphabet);
            piecemeal += describe(parser.feed({&bytes.back(), 1}));
        }
        REQUIRE(piecemeal == parsed(bytes));
    }
}

TEST_CASE("Without releases, a tap is a short step and repeats are one hold") {
    Typist typist;
    CHECK((typist.at(0, Key::right) == Buttons{Button::right}));
    CHECK((typist.at(0.1) == Buttons{Button::right}));
    CHECK(typist.at(0.2).empty());
    for (int repeat = 0; repeat < 20; ++repeat) {
        typist.at(1 + repeat * 0.1, Key::right);
        REQUIRE(typist.at(1.09 + repeat * 0.1).has(Button::right));
    }
    CHECK((typist.at(3, Key::left) == Buttons{Button::left}));
    CHECK(typist.at(3, Key::escape) == Buttons{Button::left});
}

TEST_CASE("Without releases, a jump keeps the direction that it interrupted, and no older one") {
    Typist typist;
    typist.at(0, Key::left);
    CHECK((typist.at(0.4, Key::space) == Buttons{Button::left, Button::jump}));
    CHECK((typist.at(0.7) == Buttons{Button::left}));
    CHECK(typist.at(1).empty());
    CHECK((typist.at(2, Key::space) == Buttons{Button::jump}));
    CHECK((typist.at(2.05, Key::right) == Buttons{Button::right, Button::jump}));
}

}  // namespace inkmine::test
