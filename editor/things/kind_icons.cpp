#include "editor/things/kind_icons.hpp"

#include "editor/ui/icons.hpp"

namespace inkmine::editor {
namespace {

// clang-format off
constexpr auto start = name_list(
    "##########..", "##########..", "#########...", "########....", "#########...", "##########..",
    "##..........", "##..........", "##..........", "##..........", "##..........", "##..........");
constexpr auto item = name_list(
    ".####.......", "##..##......", "#....#######", "#....#######", "##..##..#.##", ".####...#.##");
constexpr auto portal = name_list(
    "...####...", ".##....##.", ".#......#.", "#........#", "#........#", "#........#", "#.....##.#",
    "#.....##.#", "#........#", "#........#", "#........#", "##########");
constexpr auto trigger = name_list(
    "........###.", "........###.", "........###.", ".......##...", "......##....", "......##....",
    ".....##.....", "...######...", "..########..", "############", "############");
constexpr auto strip = name_list(
    ".##########.", "#..........#", "#.##....##.#", "#.##....##.#", "#..........#", ".##########.");
constexpr auto patroller = name_list(
    "...#....#...", "..##....##..", ".###....###.", "############", "############", ".###....###.",
    "..##....##..", "...#....#...");
constexpr auto bouncer = name_list(
    "...##...", "..####..", ".######.", "########", "...##...", "...##...", "...##...", "...##...",
    "########", ".######.", "..####..", "...##...");
constexpr auto bobber = name_list(
    "########", "...##...", "..####..", ".######.", "...##...", "...##...", "...##...", "...##...",
    ".######.", "..####..", "...##...", "########");
constexpr auto dropper = name_list(
    ".....##.....", ".....##.....", ".....##.....", "..########..", "...######...", "....####....",
    ".....##.....", "#..........#", ".#..#..#..#.", "............", "############");
constexpr auto sentinel = name_list(
    "....####....", "..##....##..", ".#...##...#.", "#...####...#", "#...####...#", ".#...##...#.",
    "..##....##..", "....####....");
constexpr auto arrow = name_list(
    "........#...", "##......##..", ".##.....###.", "..##########", ".##.....###.", "##......##..",
    "........#...");
constexpr auto rope = name_list(
    "##########", "...##.....", "...##.....", "...##.....", "...##.....", "....##....", "....##....",
    "....##....", ".....##...", ".....##...", "......##..", ".......##.");
constexpr auto beam = name_list(
    ".......#.#.#", "........###.", ".......#.#.#", ".........#..", ".........#..", ".........#..",
    "..########..", "..#.........", "..#.........", "..#.........", "..#.........");
constexpr auto beast = name_list(
    "##........##", ".##.####.##.", "..########..", ".##..##..##.", ".##..##..##.", ".##########.",
    ".##########.", "..#.#..#.#..", "..########..", "...######...");
constexpr auto keeper = name_list(
    "...####...", "..##..##..", "..#....#..", "..#....#..", "##########", "##########", "####..####",
    "####..####", "####..####", "##########", "##########");
constexpr auto ornament = name_list(
    ".....#.....", ".....#.....", "....###....", "###########", ".#########.", "..#######..",
    "...#####...", "..###.###..", "..##...##..", ".#.......#.");
// clang-format on

constexpr std::array<std::pair<ui::Text, ui::Icon>, 16> signs{{{"start", start},
                                                               {"item", item},
                                                               {"portal", portal},
                                                               {"trigger", trigger},
                                                               {"strip", strip},
                                                               {"patroller", patroller},
                                                               {"bouncer", bouncer},
                                                               {"bobber", bobber},
                                                               {"dropper", dropper},
                                                               {"sentinel", sentinel},
                                                               {"arrow", arrow},
                                                               {"rope", rope},
                                                               {"beam", beam},
                                                               {"beast", beast},
                                                               {"keeper", keeper},
                                                               {"ornament", ornament}}};

}  // namespace

void draw_kind_icon(ui::Text kind, ImVec2 corner, float side) {
    const auto* const sign = std::ranges::find(signs, kind, [](const auto& entry) { return entry.first; });
    const Sprite sprite = Sprite::from_art(sign != signs.end() ? sign->second : ui::Icon{icons::rectangle});
    const float scale = std::max(1.0F, ui::px(1));
    const ImVec2 size =
        ImVec2{static_cast<float>(sprite.width()), static_cast<float>(sprite.height())} * scale;
    ui::draw_sprite(sprite, corner + (ImVec2{side, side} - size) / 2, scale, ui::colours::accent);
}

}  // namespace inkmine::editor
