#include <inkmine/check/survey/sweep.hpp>
#include <inkmine/check/survey/swing.hpp>

namespace inkmine::check {
namespace {

Rect around(Rect box, Point pixel) {
    if (box.empty()) return Rect::at(pixel, {1, 1});
    const int x = std::min(box.x, pixel.x), y = std::min(box.y, pixel.y);
    return {x, y, std::max(box.right(), pixel.x + 1) - x, std::max(box.bottom(), pixel.y + 1) - y};
}

/// `restless` holds the cells whose pixels may differ from the bare room's by the time that the rope is
/// drawn.
Swing swing_of(const Stage& stage, int guardian, bool classic, const CellSet& restless) {
    const Rope& rope = std::get<Rope>(stage.guardians[guardian]);
    Swing swing{guardian, rope.highest(stage.leads_up, classic)};
    swing.segments.resize(rope.length + 1);

    std::vector<Actor> seen;
    Actor actor = rope.start();
    for (rope.move(actor, stage); std::ranges::find(seen, actor) == seen.end(); rope.move(actor, stage)) {
        seen.push_back(actor);
        Point previous;
        rope.for_each_segment(actor, [&](int index, Point pixel) {
            const bool met = stage.picture.pixels().pixel(pixel) || restless.contains(Cell::under(pixel)) ||
                             pixel == previous;
            if (classic && met && index > 0) swing.snag = std::min(index, swing.snag.value_or(index));
            previous = pixel;
            Swing::Segment& segment = swing.segments[index];
            segment.box = around(segment.box, pixel);
            swing.box = around(swing.box, pixel);
            const Point hold = Rope::hold_at(pixel, stage.size());
            if (std::ranges::find(segment.holds, hold) == segment.holds.end()) segment.holds.push_back(hold);
        });
    }
    return swing;
}

}  // namespace

Area Swing::cells_near(int segment) const {
    Rect corners;
    for (int near = std::max(0, segment - 1);
         near <= std::max(segment + 1, highest) && near < std::ssize(segments); ++near) {
        for (const Point hold : segments[near].holds) corners = around(corners, hold);
    }
    const Cell first = Cell::under(corners.corner());
    const Cell span = Cell::under({corners.right() - 1 + 8, corners.bottom() - 1 + 15}) - first;
    return {first, span.column + 1, span.row + 1};
}

std::vector<Swing> swings_in(const World& world, const Game& game, const Stage& stage, const Limits& limits) {
    const bool classic = game.rules.any_pixel_collides;
    CellSet restless{stage};
    for (const Stage::Live& live : stage.live) restless.add(live.cell);
    for (const Cell cell : stage.animated) restless.add(cell);

    std::vector<Swing> swings;
    for (int guardian = 0, swept = 0; guardian < std::ssize(stage.guardians); ++guardian) {
        if (!std::holds_alternative<Rope>(stage.guardians[guardian])) continue;
        for (; classic && swept < guardian; ++swept) {
            if (is_early(stage.guardians[swept]))
                add_sweep(restless, world, *world.find_room(stage.id), swept, limits);
        }
        swings.push_back(swing_of(stage, guardian, classic, restless));
    }
    return swings;
}

}  // namespace inkmine::check
