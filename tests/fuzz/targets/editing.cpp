#include <inkmine/base/error.hpp>

#include "editor/document/art/art_library.hpp"
#include "editor/document/document.hpp"
#include "editor/document/play/jump_paths.hpp"
#include "editor/document/play/playtest.hpp"
#include "editor/document/rooms/clip.hpp"
#include "editor/document/rooms/map_plan.hpp"
#include "editor/document/rooms/painting.hpp"
#include "editor/document/rooms/reshaping.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/document/things/changing.hpp"
#include "editor/document/things/default_look.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/document/things/placing.hpp"
#include "editor/document/things/teleports.hpp"
#include "editor/document/things/thing_shape.hpp"
#include "editor/document/tunes.hpp"
#include "fuzz/targets/trials.hpp"

namespace inkmine::test {
namespace {

using namespace editor;

Cell some_cell(const Room& room, Random& random) {
    return {random.between(0, room.cells.width() - 1), random.between(0, room.cells.height() - 1)};
}

void resize(Edit& edit, RoomId id, Random& random) {
    Resizing resizing{.carry_walls = random.one_in(2)};
    for (int& growth : resizing.growth) growth = random.one_in(2) ? random.between(-6, 20) : 0;
    resize_room(edit, id, resizing);
}

void edit_map(Edit& edit, RoomId id, Random& random) {
    const Edge edge = random.pick(all_edges);
    const RoomId other = random.pick(edit.world().rooms).id;
    switch (random.between(0, 11)) {
        case 0: add_neighbour(edit, id, edge); break;
        case 1: add_room_at(edit, id, {random.between(-3, 3), 9}); break;
        case 2: duplicate_room(edit, id); break;
        case 3: delete_room(edit, id); break;
        case 4: move_room(edit, id, edit.world().find_room(other)->place + step_towards(edge)); break;
        case 5: make_start_room(edit, id); break;
        case 6:
            renumber_room(edit, id, RoomId{random.one_in(3) ? max_room_number : random.between(0, 5)});
            break;
        case 7: link_rooms(edit, id, edge, other); break;
        case 8: link_to_neighbours(edit, id); break;
        case 9: flip_room(edit, id); break;
        default: resize(edit, id, random);
    }
}

void edit_cells(Edit& edit, RoomId id, Random& random) {
    const Room& source = random.pick(edit.world().rooms);
    const Cell corner = some_cell(source, random);
    Clip clip{edit.world(), source, area_between(source, corner, corner + Cell{9, 5}).value()};
    clip.flip_across(edit.world(), source);
    Room& room = edit.room(id);
    const Cell cell = some_cell(room, random);
    clip.put(edit.world(), room, cell, Blanks::erase);
    (void)block_text(edit.world(), room, room.cells[cell]);
    if (random.one_in(3)) paint(room, joined_cells(room, cell), room.cells[some_cell(room, random)]);
}

void add_something(Edit& edit, RoomId id, Random& random) {
    Room& room = edit.room(id);
    const std::vector<ThingValue> kinds = thing_kinds();
    const Game game{edit.world(), room};
    const ThingValue thing = with_default_look(edit.world(), room, random.pick(kinds));
    add_thing(room, placed(edit.world(), room, game.stages[0], thing, some_cell(room, random).corner()));
}

void edit_thing(Edit& edit, RoomId id, Random& random) {
    const World& world = edit.world();
    Room& room = edit.room(id);
    const std::vector<Thing> things = things_of(room);
    if (things.empty()) return;
    const ThingAt at{id, random.pick(things)};
    const ThingValue value = find_thing(room, at.thing).value();
    const int ends = static_cast<int>(shape_of(world, room, value).ends.size());
    const Point by{random.between(-300, 300), random.between(-150, 150)};
    const Snap snap = random.one_in(2) ? Snap::fine : Snap::cells;
    if (random.one_in(6)) return remove_thing(room, at.thing);
    if (find_teleport(world, at) != nullptr && random.one_in(2)) return make_two_way(edit, at);
    if (ends > 0 && random.one_in(2))
        return change_thing(edit, at,
                            with_end_dragged(world, room, value, random.between(0, ends - 1), by, snap));
    change_thing(edit, at, turned(dragged(world, room, value, by, snap), Axis::x));
}

void edit_tile(Edit& edit, RoomId id, Random& random) {
    const Room& room = *edit.world().find_room(id);
    const auto tile = art::resolve(edit.world(), room, room.cells[some_cell(room, random)].tile);
    if (!tile) return;
    (void)art::usage_of(edit.world(), *tile).text();
    if (random.one_in(3)) return art::delete_tile(edit, *tile);
    if (random.one_in(3)) return art::change_symbol(edit, *tile, symbol(U'é'));
    tile->room ? art::share_tile(edit, *tile) : art::unshare_tile(edit, tile->symbol, id);
}

void edit_sprite(Edit& edit, RoomId /*id*/, Random& random) {
    std::vector<std::string> names;
    for (const auto& entry : edit.world().sprites) names.push_back(entry.first);
    if (names.empty()) return;
    const std::string& name = random.pick(names);
    if (random.one_in(3)) return art::rename_sprite(edit, name, "renamed");
    if (random.one_in(2)) return art::delete_sprite(edit, name, random.pick(names));
    art::change_frames(edit, name,
                       [](art::Frames& frames) { art::transform_frames(frames, 0, art::Transform::rotate); });
}

void edit_tune(Edit& edit, RoomId /*id*/, Random& random) {
    if (edit.world().tunes.empty()) add_tune(edit, blank_tune());
    const int index = random.between(0, static_cast<int>(edit.world().tunes.size()) - 1);
    if (random.one_in(4)) return delete_tune(edit, index);
    if (random.one_in(4)) return rename_tune(edit, index, "renamed");
    Tune& tune = change_tune(edit, index);
    const int bar = bar_length(tune);
    Voice voice = parse_voice(tune.melody);
    place_note(voice, {middle_c, random.between(0, voice.steps + 4), random.between(1, 9)}, bar);
    rewrite(tune.melody, voice, bar);
}

/// What the editor works out in order to show a room.
void look_at(const World& world, const Room& room, Random& random) {
    (void)MapPlan{world};
    for (const Thing thing : things_of(room)) (void)shape_of(world, room, find_thing(room, thing).value());
    if (!random.one_in(4)) return;
    const JumpPaths paths{world, room};
    (void)paths.from(start_near(paths.game().stages[0], some_cell(room, random).corner()).at);
    Playtest playtest{world, {.room = room.id}};
    for (int tick = 0; tick < 4; ++tick) playtest.step({.right = true});
    playtest.seek(2);
}

}  // namespace

int try_editing(const World& world, Random& random, int tries) {
    constexpr std::array edits{edit_map,   edit_map,  edit_cells,  add_something, edit_thing,
                               edit_thing, edit_tile, edit_sprite, edit_tune};
    Document document{world};
    std::vector<World> worlds{document.world()};
    for (int count = 0; count < tries; ++count) {
        const RoomId id = random.pick(document.world().rooms).id;
        try {
            document.edit("edit", [&](Edit& edit) { random.pick(edits)(edit, id, random); });
        } catch (const Error&) {
            // The editor shows why it refuses.
        }
        if (document.world() != worlds.back()) worlds.push_back(document.world());
    }
    look_at(document.world(), random.pick(document.world().rooms), random);
    try_saving(document.world());
    for (std::size_t i = worlds.size() - 1; i > 0; --i) {
        document.undo();
        expect(document.world() == worlds[i - 1], "each undo gives the earlier world");
    }
    expect(!document.undo_label(), "no undo step is left over");
    for (std::size_t i = 1; i < worlds.size(); ++i) {
        document.redo();
        expect(document.world() == worlds[i], "each redo gives the later world");
    }
    return static_cast<int>(worlds.size()) - 1;
}

}  // namespace inkmine::test
