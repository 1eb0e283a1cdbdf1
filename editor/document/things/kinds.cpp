#include "editor/document/things/kinds.hpp"

namespace inkmine::editor {
namespace {

struct KindInfo {
    std::string_view name, about;
    Handling handling;
    std::span<const std::string_view> icon;
};

// A guardian or a fixture describes itself. These five are parts of every room, and are described here.

// clang-format off
constexpr auto start_icon = name_list(
    "##########..", "##########..", "#########...", "########....", "#########...", "##########..",
    "##..........", "##..........", "##..........", "##..........", "##..........", "##..........");
constexpr auto item_icon = name_list(
    "..########..", ".#..#..#..#.", "############", ".#..#..#..#.", "..#.#..#.#..", "...#.##.#...",
    "....####....", ".....##.....");
constexpr auto portal_icon = name_list(
    "...####...", ".##....##.", ".#......#.", "#........#", "#........#", "#........#", "#.....##.#",
    "#.....##.#", "#........#", "#........#", "#........#", "##########");
constexpr auto trigger_icon = name_list(
    "........###.", "........###.", "........###.", ".......##...", "......##....", "......##....",
    ".....##.....", "...######...", "..########..", "############", "############");
constexpr auto strip_icon = name_list(
    ".##########.", "#..........#", "#.##....##.#", "#.##....##.#", "#..........#", ".##########.");
// clang-format on

KindInfo info_of(const Start& /*start*/) {
    return {"start",
            "Where the player appears when play begins in this room.",
            {.grain = Point{2, 4}, .rests = Rests::on_floor, .path = PathShape::none, .button = 0},
            start_icon};
}

KindInfo info_of(const Item& /*item*/) {
    return {"item",
            "Something to collect.",
            {.grain = whole_cells,
             .rests = Rests::in_the_air,
             .path = PathShape::none,
             .sprite = "gem",
             .button = 1},
            item_icon};
}

KindInfo info_of(const Portal& /*portal*/) {
    return {"portal",
            "A way out that opens when the items are collected.",
            {.grain = whole_cells,
             .rests = Rests::near_floor,
             .path = PathShape::none,
             .sprite = "door",
             .button = 2},
            portal_icon};
}

KindInfo info_of(const Trigger& /*trigger*/) {
    return {"trigger",
            "A switch or other event: when all its conditions hold, its actions follow.",
            {.grain = whole_cells, .rests = Rests::in_the_air, .path = PathShape::none, .button = 3},
            trigger_icon};
}

KindInfo info_of(const Strip& /*strip*/) {
    return {"strip",
            "Makes a row of cells roll like a classic conveyor. This is only their look.",
            {.grain = whole_cells, .rests = Rests::in_the_air, .path = PathShape::none},
            strip_icon};
}

template <Record T>
KindInfo info_of(const T& /*guardian or fixture*/) {
    return {T::kind, T::about, T::handling, T::icon};
}

KindInfo kind_info(const ThingValue& thing) {
    return visit_record(thing, [](const auto& record) { return info_of(record); });
}

}  // namespace

std::vector<ThingValue> thing_kinds() {
    std::vector<ThingValue> kinds{Start{}, Item{}, Portal{}, Trigger{}, Strip{}};
    for_each_kind<Guardian>([&](auto record) { kinds.emplace_back(Guardian{std::move(record)}); });
    for_each_kind<Fixture>([&](auto record) { kinds.emplace_back(Fixture{std::move(record)}); });
    return kinds;
}

std::string_view kind_name(const ThingValue& thing) {
    return kind_info(thing).name;
}

std::string_view about(const ThingValue& thing) {
    return kind_info(thing).about;
}

Handling handling_of(const ThingValue& thing) {
    return kind_info(thing).handling;
}

std::span<const std::string_view> icon_of(const ThingValue& thing) {
    return kind_info(thing).icon;
}

PathLimits limits_on(Axis axis, ThingValue& thing) {
    const bool across = axis == Axis::x;
    Point* at = first_field<Point>(thing);
    if (at == nullptr) return {};
    return {first_field<int>(thing, across ? FieldRole::left_limit : FieldRole::top_limit),
            first_field<int>(thing, across ? FieldRole::right_limit : FieldRole::bottom_limit),
            across ? &at->x : &at->y};
}

std::optional<Destination> destination_of(const ThingValue& thing, RoomId own_room) {
    const Cell* cell = first_field<Cell>(thing, FieldRole::destination);
    if (cell == nullptr) return {};
    const auto* room = first_field<std::optional<RoomId>>(thing);
    return Destination{room != nullptr ? room->value_or(own_room) : own_room, *cell};
}

std::optional<RoomId>* destination_room(ThingValue& thing) {
    return has_destination(thing) ? first_field<std::optional<RoomId>>(thing) : nullptr;
}

}  // namespace inkmine::editor
