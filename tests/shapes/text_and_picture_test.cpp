#include <inkmine/display/picture.hpp>
#include <inkmine/display/text.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

#include <climits>
#include <cmath>
#include <set>

using namespace inkmine;
using Art = std::vector<std::string>;
using Texts = std::vector<std::string_view>;

TEST_CASE("Text wraps at spaces and after hyphens, and cuts only words that cannot fit") {
    const TextStyle five{.width = 40};
    CHECK(wrap("ab cd   efg", five) == Texts{"ab cd", "efg"});
    CHECK(wrap("coal-pit", five) == Texts{"coal-", "pit"});
    CHECK(wrap("abc -12", five) == Texts{"abc", "-12"});
    CHECK(wrap("a abcdefgh", five) == Texts{"a", "abcde", "fgh"});
    CHECK(wrap("a\n\n b\n", five) == Texts{"a", "", " b", ""});
    CHECK(wrap("a bc\u00A0de", five) == Texts{"a", "bc\u00A0de"});
    CHECK(wrap("é£", {.width = 1}) == Texts{"é", "£"});
    CHECK(wrap("", five) == Texts{""});
}

TEST_CASE("Wrapping words matches filling each line greedily") {
    test::Random random{1};
    for (int trial = 0; trial < 200; ++trial) {
        const TextStyle style{proportional_font(), random.between(60, 150), Align::left,
                              random.between(-1, 2)};
        std::string text;
        Art expected;
        for (int count = random.between(1, 20); count > 0; --count) {
            const std::string word(random.between(1, 6), static_cast<char>(random.between('a', 'z')));
            text += (text.empty() ? "" : " ") + word;
            const std::string longer = expected.empty() ? "" : expected.back() + " " + word;
            const int width = proportional_font().measure(longer).width +
                              style.letter_spacing * (static_cast<int>(longer.size()) - 1);
            if (expected.empty() || width > style.width) {
                expected.push_back(word);
            } else {
                expected.back() = longer;
            }
        }
        REQUIRE(wrap(text, style) == Texts(expected.begin(), expected.end()));
    }
}

TEST_CASE("Aligned and spaced text lands where plain printing puts it") {
    Canvas canvas, expected;
    const Pen red{.ink = Colour::red};
    CHECK(print(canvas, "abcd\nef", {100, 3}, red, {.align = Align::centre, .line_spacing = 2}) ==
          Size{32, 18});
    expected.print("abcd", {84, 3}, red);
    expected.print("ef", {92, 13}, red);
    print(canvas, "ab", {100, 40}, red, {.align = Align::right, .letter_spacing = 3});
    expected.print("a", {81, 40}, red);
    expected.print("b", {92, 40}, red);
    print_in(canvas, "abc de", {10, 100, 40, 50}, red, {.align = Align::right}, VerticalAlign::bottom);
    expected.print("abc", {26, 134}, red);
    expected.print("de", {34, 142}, red);
    print(canvas, "far\naway", {INT_MAX, INT_MIN}, red, {.letter_spacing = INT_MAX, .line_spacing = INT_MAX});
    CHECK(canvas == expected);
}

TEST_CASE("A text sprite is the printed text at its measured size") {
    const TextStyle style{tiny_font(), 0, Align::centre, 1, 2};
    const Sprite sprite = text_sprite("Pit\nprops", style);
    REQUIRE(sprite.size() == Size{24, 14});
    Canvas canvas{measure("Pit\nprops", style)};
    print(canvas, "Pit\nprops", {12, 0}, {}, style);
    CHECK(canvas.pixels() == sprite);
}

TEST_CASE("Every glyph of the tiny font is 4×6 and unlike the others") {
    std::set<Art> seen;
    for (const Sprite& glyph : tiny_font().glyphs()) {
        CHECK(glyph.size() == Size{4, 6});
        CHECK(seen.insert(glyph.art()).second);
    }
}

TEST_CASE("A custom font fills in what it is not given, and can be trimmed") {
    const Font font = font_from_art("Hi£", {"#.# .#. ##", "### .#. #."});
    CHECK(text_sprite("hI £", {font}).art() == Art{"#.#..#....##.", "###..#....#.."});
    CHECK(font.glyph('x').art() == Art{"###.", "...."});
    const Font trimmed = proportional(font, 2);
    CHECK(text_sprite("iH", {trimmed}).art() == Art{"#..#.#..", "#..###.."});
    CHECK(font_from_sheet("ab", Sprite::from_art({"#.", ".#"}), {2, 1}).glyph('b').art() == Art{".#"});
}

TEST_CASE("A bad font is refused with the cause") {
    CHECK_THROWS_WITH(font_from_art("ab", {"##"}), "the font names 2 characters but has 1 glyph");
    CHECK_THROWS_WITH(font_from_art("aa", {"# #"}), "the font names \"a\" twice");
    CHECK_THROWS_WITH(font_from_art("λ", {"#"}), "a font has no place for \"λ\"; it holds ASCII, ↑, £ and ©");
    CHECK_THROWS_WITH(font_from_art("a", {"#", "##"}),
                      "the font's art: line 2 is 2 pixels wide, but line 1 is 1");
    CHECK_THROWS_WITH(font_from_sheet("a", Sprite{}, {0, 8}), "a font's glyphs cannot be 0×8");
}

namespace {

int squared_distance(Rgb a, Rgb b) {
    const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

int sum_over(Rect area, const auto& term) {
    int sum = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) sum += term(Point{x, y});
    }
    return sum;
}

}  // namespace

TEST_CASE("No ink, paper and brightness suit a converted cell better") {
    const auto cell_size = static_cast<CellSize>(GENERATE(0, 1, 2, 3));
    test::Random random{2};
    for (int trial = 0; trial < 12; ++trial) {
        Image image{{19, 11}};
        const auto level = [&](int top) { return static_cast<std::uint8_t>(random.between(top / 3, top)); };
        const Rgb top{level(255), level(255), level(255)};
        for (Rgb& pixel : image.pixels) pixel = {level(top.red), level(top.green), level(255)};
        const Canvas canvas = to_canvas(image, {image.size, cell_size});
        const Image shown = to_image(canvas);
        const Size step = canvas.cell_pixels();
        int least_total = 0;
        for (int y = 0; y < image.size.height; y += step.height) {
            for (int x = 0; x < image.size.width; x += step.width) {
                int least = INT_MAX;
                for (int a = 0; a < 16; ++a) {
                    for (int b = a & 8; b <= a; ++b) {
                        least = std::min(
                            least,
                            sum_over(intersection(Rect::at({x, y}, step), canvas.bounds()), [&](Point p) {
                                return std::min(squared_distance(image.at(p), spectrum_palette[a]),
                                                squared_distance(image.at(p), spectrum_palette[b]));
                            }));
                    }
                }
                least_total += least;
            }
        }
        REQUIRE(sum_over(canvas.bounds(),
                         [&](Point p) { return squared_distance(image.at(p), shown.at(p)); }) == least_total);
    }
}

TEST_CASE("An enlarged Spectrum picture converts back exactly, even with dithering") {
    test::Random random{3};
    Canvas canvas{{64, 48}};
    for (int count = 0; count < 2000; ++count) {
        const Point p{random.between(0, 63), random.between(0, 47)};
        canvas.pixels().set_pixel(p);
        canvas.attribute(p) = {static_cast<std::uint8_t>(random.between(0, 127))};
    }
    const Image image = to_image(canvas);
    CHECK(to_image(to_canvas(enlarged(image, 3), {.size = image.size, .dither = GENERATE(false, true)})) ==
          image);
}

TEST_CASE("Dithering keeps the mean of the shades of a colour") {
    for (int level = 10; level <= 205; level += 5) {
        const Image even{{8, 8}, {static_cast<std::uint8_t>(level), 0, 0}};
        const Image shown = to_image(to_canvas(even, {.size = even.size, .dither = true}));
        const int sum = sum_over({0, 0, 8, 8}, [&](Point p) { return int{shown.at(p).red}; });
        REQUIRE(std::abs(sum - level * 64) <= 128);
    }
}

TEST_CASE("A picture is fitted by area, keeping its shape") {
    Image image{{3, 1}};
    image.pixels = {{90, 0, 0}, {0, 90, 0}, {0, 0, 90}};
    CHECK(fitted(image, {2, 3}).pixels == std::vector<Rgb>{{}, {}, {60, 30, 0}, {0, 30, 60}, {}, {}});
    CHECK(fitted(Image{{1, 5000}, {9, 9, 9}}, {3, 1}).pixels == std::vector<Rgb>{{}, {9, 9, 9}, {}});
    CHECK(fitted(Image{}, {2, 2}) == Image{{2, 2}});
}
