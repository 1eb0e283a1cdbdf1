#include "editor/document/rooms/reshaping.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/game.hpp>

#include "editor/document/rooms/clip.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/document/things/patrollers.hpp"
#include "editor/document/things/teleports.hpp"
#include "editor/document/things/thing_shape.hpp"

namespace inkmine::editor {
namespace {

/// A row from left to right, or a column from top to bottom.
using Line = std::vector<Block>;

std::vector<Line> transposed(const std::vector<Line>& lines) {
    std::vector<Line> others(lines[0].size());
    for (const Line& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i) others[i].push_back(line[i]);
    }
    return others;
}

/// Adds and removes a room's cells, one side at a time.
class GridResizer {
public:
    GridResizer(const World& world, const Room& room, bool carry_walls)
        : world_{world}, room_{room}, carry_walls_{carry_walls}, rows_(room.cells.height()) {
        room.cells.area().for_each([&](Cell cell) { rows_[cell.row].push_back(room.cells[cell]); });
    }

    void move(Edge edge, int growth) {
        if (growth == 0) return;
        const bool side = edge == Edge::left || edge == Edge::right,
                   first = edge == Edge::left || edge == Edge::up;
        std::vector<Line> lines = side ? transposed(rows_) : rows_;
        if (first) std::ranges::reverse(lines);
        move_last(lines, edge, growth);
        if (first) std::ranges::reverse(lines);
        rows_ = side ? transposed(lines) : lines;
    }

    [[nodiscard]] Grid grid() const {
        Grid grid{static_cast<int>(rows_[0].size()), static_cast<int>(rows_.size())};
        grid.area().for_each([&](Cell cell) { grid[cell] = rows_[cell.row][cell.column]; });
        return grid;
    }
    [[nodiscard]] std::size_t cells_lost() const { return cells_lost_; }

private:
    [[nodiscard]] bool has(Block block, Trait trait) const {
        const Tile* tile = world_.find_tile(room_, block.tile);
        return tile != nullptr ? tile->traits.has(trait) : trait == Trait::empty;
    }

    /// The line that fills new space beside `line`. It keeps only the walls that touch the ends of `line`
    /// and, in a column, the floor.
    [[nodiscard]] Line continuation(const Line& line, bool column) const {
        Line next(line.size(), Block{room_.background});
        if (!carry_walls_) return next;
        const auto wall = [&](Block block) { return has(block, Trait::wall); };
        if (std::ranges::all_of(line, wall)) {
            next.front() = line.front();
            next.back() = line.back();
            return next;
        }
        std::copy(line.begin(), std::find_if_not(line.begin(), line.end(), wall), next.begin());
        std::copy(line.rbegin(), std::find_if_not(line.rbegin(), line.rend(), wall), next.rbegin());
        if (column && !has(line.back(), Trait::empty)) next.back() = line.back();
        return next;
    }

    /// The continuation with the least wall, among those of the last few lines. So a crate or a step that
    /// happens to stand at the edge is not stretched across the new space.
    [[nodiscard]] Line plainest_continuation(const std::vector<Line>& lines, bool column) const {
        const auto blanks = [&](const Line& line) {
            return std::ranges::count(line, Block{room_.background});
        };
        Line best = continuation(lines.back(), column);
        for (std::size_t back = 2; back <= std::min<std::size_t>(6, lines.size()); ++back) {
            const Line other = continuation(lines[lines.size() - back], column);
            if (blanks(other) > blanks(best) && other.front() == best.front() && other.back() == best.back())
                best = other;
        }
        return best;
    }

    void move_last(std::vector<Line>& lines, Edge edge, int growth) {
        const Line outer = lines.back();
        const auto walls = std::ranges::count_if(outer, [&](Block block) { return has(block, Trait::wall); });
        const bool carried = carry_walls_ && 2 * walls >= std::ssize(outer);
        // A floor stays under whatever stands on it, and the new bottom gets another.
        const bool copied = carried && edge == Edge::down && growth > 0;
        if (carried) lines.pop_back();
        const Line filling = plainest_continuation(lines, edge == Edge::left || edge == Edge::right);
        if (copied) lines.push_back(outer), --growth;
        for (; growth < 0; ++growth) {
            cells_lost_ += std::ranges::count_if(lines.back(),
                                                 [&](Block block) { return block.tile != room_.background; });
            lines.pop_back();
        }
        lines.insert(lines.end(), growth, filling);
        if (carried) lines.push_back(outer);
    }

    const World& world_;
    const Room& room_;
    bool carry_walls_;
    std::vector<Line> rows_;
    std::size_t cells_lost_ = 0;
};

void check_size(int columns, int rows) {
    if (columns < Grid::columns || columns > Grid::max_columns || rows < Grid::rows || rows > Grid::max_rows)
        fail("A room must be from {}×{} to {}×{} cells", Grid::columns, Grid::rows, Grid::max_columns,
             Grid::max_rows);
}

Cell inside(const Grid& grid, Cell top_left) {
    return {std::clamp(top_left.column, 0, grid.width() - 2), std::clamp(top_left.row, 0, grid.height() - 2)};
}

/// Somewhere to stand near a place that has been cut off, clear of the room's outer walls.
Start start_inside(const World& world, const Room& room, Cell lost) {
    const Point near = inside(room.cells, lost).corner();
    return start_near(Game{world, room}.stages[0],
                      {std::clamp(near.x, 16, room.cells.width() * 8 - 16), near.y});
}

/// Moves a thing, and the places in the room that it names.
void carry(ThingValue& thing, Point by) {
    shift(thing, by);
    shift_patrols(thing, by.x);
}

/// Whether some part of a thing that was in the old room is cut off from the new.
bool is_cut_off(const Shape& moved, Rect old_room, Rect new_room) {
    return std::ranges::any_of(moved.parts, [&](const Part& part) {
        if (part.role == Part::Role::destination) return false;
        // Something that starts beyond the right edge, such as an arrow, is lost only if its row is.
        Rect box = part.box;
        if (box.x >= old_room.right()) box.x = std::max(old_room.x, 0);
        const Rect was = intersection(box, old_room);
        return intersection(was, new_room) != was;
    });
}

void carry_things(const World& world, const Room& old, const Resizing& resizing, Resized& result) {
    Room& room = result.room;
    const Point by = resizing.offset().corner();
    const Rect old_box = Rect::at(by, old.cells.area().box().size()), box = room.cells.area().box();
    const bool shrinks = std::ranges::min(resizing.growth) < 0;
    std::map<std::string_view, std::size_t> lost;
    bool shortened = false;
    // From the last, so that removing one leaves the others' numbers alone.
    const std::vector<Thing> things = things_of(old);
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
        std::optional<ThingValue> value = find_thing(room, *thing);
        if (!value) continue;
        carry(*value, by);
        const Shape shape = shape_of(world, room, *value);
        if (!is_cut_off(shape, old_box, box)) {
            if (shrinks && !shape.ends.empty())
                shortened |= shorten_path(*value, shape.parts[0].box.size(), box.size());
            replace_thing(room, *thing, *value);
        } else if (const auto* start = std::get_if<Start>(&*value)) {
            room.start = start_inside(world, room, Cell::under(start->at));
            result.notes.emplace_back("The start is moved inside.");
        } else {
            ++lost[kind_name(*value)];
            remove_thing(room, *thing);
        }
    }
    for (const auto& [kind, count] : lost) result.losses.push_back(count_of(count, kind));
    if (shortened) result.notes.emplace_back("Paths are shortened to fit.");
}

void note_effects(const World& world, const Room& old, const Resizing& resizing, Resized& result) {
    if (resizing.at(Edge::down) != 0 && (old.exits.left || old.exits.right))
        result.notes.emplace_back("Rooms side by side line up by their bottoms, so check the side doorways.");
    if (resizing.at(Edge::left) != 0 && (old.exits.up || old.exits.down))
        result.notes.emplace_back("Rooms above and below line up by their left sides, so check the holes.");
    if (old.backdrop && resizing.offset() != Cell{})
        result.notes.emplace_back("The backdrop stays at the top left.");
    const auto stranded = [&](TeleportArrival arrival) {
        const Cell to = arrival.cell + resizing.offset();
        return inside(result.room.cells, to) != to;
    };
    if (std::ranges::any_of(arrivals_in(world, old.id), stranded))
        result.notes.emplace_back("A teleport's destination is moved inside.");
}

}  // namespace

Resized resized_room(const World& world, const Room& room, const Resizing& resizing) {
    const int columns = room.cells.width(), rows = room.cells.height();
    check_size(columns + resizing.at(Edge::left) + resizing.at(Edge::right),
               rows + resizing.at(Edge::up) + resizing.at(Edge::down));
    for (const Edge edge : all_edges) {
        if (-resizing.at(edge) > (step_towards(edge).column != 0 ? columns : rows) - 2)
            fail("That would cut off the whole room");
    }
    GridResizer resizer{world, room, resizing.carry_walls};
    for (const Edge edge : all_edges) resizer.move(edge, resizing.at(edge));
    Resized result{room};
    result.room.cells = resizer.grid();
    if (resizer.cells_lost() > 0) result.losses.push_back(count_of(resizer.cells_lost(), "painted cell"));
    carry_things(world, room, resizing, result);
    note_effects(world, room, resizing, result);
    return result;
}

void resize_room(Edit& edit, RoomId id, const Resizing& resizing) {
    Room& room = edit.room(id);
    room = resized_room(edit.world(), room, resizing).room;
    change_arrivals(edit, id, [&](Cell old) {
        const Cell to = old + resizing.offset();
        return inside(room.cells, to) == to ? to : Cell::under(start_inside(edit.world(), room, to).at);
    });
}

void flip_room(Edit& edit, RoomId id) {
    Room& room = edit.room(id);
    Clip clip{edit.world(), room, room.cells.area()};
    clip.flip_across(edit.world(), room);
    clip.put(edit.world(), room, {}, Blanks::erase);
    for (const Thing thing : things_of(room)) {
        if (const auto value = find_thing(room, thing))
            replace_thing(room, thing, mirrored(edit.world(), room, *value));
    }
    change_arrivals(edit, id, [&](Cell to) {
        return inside(room.cells, {room.cells.width() - 2 - to.column, to.row});
    });
}

}  // namespace inkmine::editor
