#include <inkmine/check/sweep.hpp>
#include <inkmine/check/swing.hpp>

namespace inkmine::check {
namespace {

Rect around(Rect box, Point pixel) {
    if (box.empty()) return Rect::at(pixel, {1, 1});
    const int x = std::min(box.x, pixel.x), y = std::min(box.y, pixel.y);
    return {x, y, std::max(box.right(), pixel.x + 1) - x, std::max(box.bottom(), pixel.y + 1) - y};
}

/// The cells whose pixels may differ from the bare room's by the time that a guardian is drawn.
CellSet restless_cells(const World& world, const Stage& stage, int guardian) {
    CellSet cells{stage};
    for (const Stage::Live& live : stage.live) cells.add(live.cell);
    for (const Cell cell : stage.animated) cells.add(cell);
    for (int earlier = 0; earlier < guardian; ++earlier) {
        if (is_early(stage.guardians[earlier])) add_sweep(cells, world, *world.find_room(stage.id), earlier);
    }
    return cells;
}

}  // namespace

Swing::Swing(const World& world, const Game& game, int stage_index, int guardian) : number{guardian} {
    const Stage& stage = game.stages[stage_index];
    const Rope& rope = std::get<Rope>(stage.guardians[guardian]);
    const bool classic = game.rules.any_pixel_collides;
    const CellSet restless = classic ? restless_cells(world, stage, guardian) : CellSet{stage};
    highest = rope.highest(stage.leads_up, classic);
    segments.resize(rope.length + 1);

    std::vector<Actor> seen;
    Actor actor = rope.start();
    for (rope.move(actor, stage); std::ranges::find(seen, actor) == seen.end(); rope.move(actor, stage)) {
        seen.push_back(actor);
        Point previous;
        rope.for_each_segment(actor, [&](int index, Point pixel) {
            const bool met = stage.picture.pixels().pixel(pixel) || restless.contains(Cell::under(pixel)) ||
                             pixel == previous;
            if (classic && met && index > 0) snag = std::min(index, snag.value_or(index));
            previous = pixel;
            Segment& segment = segments[index];
            segment.box = around(segment.box, pixel);
            box = around(box, pixel);
            const Point hold = Rope::hold_at(pixel, stage.size());
            if (std::ranges::find(segment.holds, hold) == segment.holds.end()) segment.holds.push_back(hold);
        });
    }
}

}  // namespace inkmine::check
