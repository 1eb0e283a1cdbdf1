#include "editor/room/things/kind_icons.hpp"

#include "editor/ui/icons.hpp"

namespace inkmine::editor {
namespace {

// clang-format off
constexpr auto start_sign = name_list(
    "##########..", "##########..", "#########...", "########....", "#########...", "##########..",
    "##..........", "##..........", "##..........", "##..........", "##..........", "##..........");
constexpr auto item_sign = name_list(
    "..########..", ".#..#..#..#.", "############", ".#..#..#..#.", "..#.#..#.#..", "...#.##.#...",
    "....####....", ".....##.....");
constexpr auto key_sign = name_list(
    ".####.......", "##..##......", "#....#######", "#....#######", "##..##..#.##", ".####...#.##");
constexpr auto door_sign = name_list(
    "##########", "##########", "####..####", "###....###", "###....###", "####..####", "####..####",
    "###....###", "###....###", "##########", "##########", "##########");
constexpr auto teleport_sign = name_list(
    "############", ".##########.", "............", "..#..##..#..", "..#......#..", ".....##.....",
    "..#..##..#..", "..#......#..", ".....##.....", "............", ".##########.", "############");
constexpr auto checkpoint_sign = name_list(
    "###########", "##..##..###", "##..##..###", "####..##..#", "####..##..#", "###########",
    "##.........", "##.........", "##.........", "##.........", "##.........", "####.......");
constexpr auto power_up_sign = name_list(
    ".....####.", "....####..", "...####...", "..####....", ".########.", "#########.", "....####..",
    "...####...", "...###....", "..###.....", "..##......", ".#........");
constexpr auto lift_sign = name_list(
    ".....##.....", "....####....", "...######...", "............", "############", "############",
    "##.##..##.##", "............", "...######...", "....####....", ".....##.....");
constexpr auto diagonal_sign = name_list(
    "......#####", ".......####", ".......####", "......###.#", ".....###...", "....###....",
    "...###.....", "#.###......", "####.......", "####.......", "#####......");
constexpr auto portal_sign = name_list(
    "...####...", ".##....##.", ".#......#.", "#........#", "#........#", "#........#", "#.....##.#",
    "#.....##.#", "#........#", "#........#", "#........#", "##########");
constexpr auto trigger_sign = name_list(
    "........###.", "........###.", "........###.", ".......##...", "......##....", "......##....",
    ".....##.....", "...######...", "..########..", "############", "############");
constexpr auto strip_sign = name_list(
    ".##########.", "#..........#", "#.##....##.#", "#.##....##.#", "#..........#", ".##########.");
constexpr auto patroller_sign = name_list(
    "...#....#...", "..##....##..", ".###....###.", "############", "############", ".###....###.",
    "..##....##..", "...#....#...");
constexpr auto bouncer_sign = name_list(
    "...##...", "..####..", ".######.", "########", "...##...", "...##...", "...##...", "...##...",
    "########", ".######.", "..####..", "...##...");
constexpr auto bobber_sign = name_list(
    "########", "...##...", "..####..", ".######.", "...##...", "...##...", "...##...", "...##...",
    ".######.", "..####..", "...##...", "########");
constexpr auto dropper_sign = name_list(
    ".....##.....", ".....##.....", ".....##.....", "..########..", "...######...", "....####....",
    ".....##.....", "#..........#", ".#..#..#..#.", "............", "############");
constexpr auto sentinel_sign = name_list(
    "....####....", "..##....##..", ".#...##...#.", "#...####...#", "#...####...#", ".#...##...#.",
    "..##....##..", "....####....");
constexpr auto arrow_sign = name_list(
    "........#...", "##......##..", ".##.....###.", "..##########", ".##.....###.", "##......##..",
    "........#...");
constexpr auto rope_sign = name_list(
    "##########", "...##.....", "...##.....", "...##.....", "...##.....", "....##....", "....##....",
    "....##....", ".....##...", ".....##...", "......##..", ".......##.");
constexpr auto beam_sign = name_list(
    ".......#.#.#", "........###.", ".......#.#.#", ".........#..", ".........#..", ".........#..",
    "..########..", "..#.........", "..#.........", "..#.........", "..#.........");
constexpr auto beast_sign = name_list(
    "##........##", ".##.####.##.", "..########..", ".##..##..##.", ".##..##..##.", ".##########.",
    ".##########.", "..#.#..#.#..", "..########..", "...######...");
constexpr auto keeper_sign = name_list(
    "...####...", "..##..##..", "..#....#..", "..#....#..", "##########", "##########", "####..####",
    "####..####", "####..####", "##########", "##########");
constexpr auto ornament_sign = name_list(
    ".....#.....", ".....#.....", "....###....", "###########", ".#########.", "..#######..",
    "...#####...", "..###.###..", "..##...##..", ".#.......#.");
// clang-format on

constexpr std::array<std::pair<ui::Text, ui::Icon>, 23> signs{
    {{"start", start_sign},       {"item", item_sign},
     {"portal", portal_sign},     {"trigger", trigger_sign},
     {"strip", strip_sign},       {"patroller", patroller_sign},
     {"bouncer", bouncer_sign},   {"bobber", bobber_sign},
     {"dropper", dropper_sign},   {"sentinel", sentinel_sign},
     {"arrow", arrow_sign},       {"rope", rope_sign},
     {"beam", beam_sign},         {"beast", beast_sign},
     {"keeper", keeper_sign},     {"ornament", ornament_sign},
     {"key", key_sign},           {"door", door_sign},
     {"teleport", teleport_sign}, {"checkpoint", checkpoint_sign},
     {"power-up", power_up_sign}, {"lift", lift_sign},
     {"diagonal", diagonal_sign}}};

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
