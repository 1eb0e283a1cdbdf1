#include <inkmine/check/survey/sweep.hpp>
#include <inkmine/check/survey/swing.hpp>
#include <inkmine/game/mechanics.hpp>

namespace inkmine::check {
namespace {

/// `restless` holds the cells whose pixels may differ from the bare room's by the time that the rope is
/// drawn.
Swing swing_of(const Stage& stage, int guardian, const Rules& rules, const CellSet& restless) {
    const StageGuardian& rope = stage.guardians[guardian];
    Swing swing{guardian, highest_segment(rope.guardian, stage.leads_up, rules)};
    swing.segments.resize(rope.abilities.rope_length + 1);

    // It has always moved before it is drawn, so its first state counts only if it comes round again.
    const std::vector<Actor> course = course_of(rope.guardian);
    for (const Actor& actor : std::span{course}.subspan(1)) {
        const std::vector<Point> pixels = rope_pixels(rope.guardian, actor);
        for (int index = 0; index < std::ssize(pixels); ++index) {
            const Point pixel = pixels[index];
            if (rules.any_pixel_collides && index > 0 &&
                (stage.picture.pixels().pixel(pixel) || restless.contains(Cell::under(pixel)) ||
                 pixel == pixels[index - 1]))
                swing.snag = std::min(index, swing.snag.value_or(index));
            Swing::Segment& segment = swing.segments[index];
            segment.box = including(segment.box, pixel);
            swing.box = including(swing.box, pixel);
            const Point hold = place_holding(pixel, stage.size());
            if (std::ranges::find(segment.holds, hold) == segment.holds.end()) segment.holds.push_back(hold);
        }
    }
    return swing;
}

}  // namespace

Area Swing::cells_near(int segment) const {
    Rect corners;
    for (int near = std::max(0, segment - 1);
         near <= std::max(segment + 1, highest) && near < std::ssize(segments); ++near) {
        for (const Point hold : segments[near].holds) corners = including(corners, hold);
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
        if (stage.guardians[guardian].abilities.rope_length == 0) continue;
        for (; classic && swept < guardian; ++swept) {
            if (stage.guardians[swept].turn == Turn::early) add_sweep(restless, world, stage, swept, limits);
        }
        swings.push_back(swing_of(stage, guardian, game.rules, restless));
    }
    return swings;
}

}  // namespace inkmine::check
