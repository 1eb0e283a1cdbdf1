#include <inkmine/display/patch.hpp>
#include <inkmine/display/squares.hpp>

#include <cstdlib>

namespace inkmine {
namespace {

/// As std::popcount, which is a library call unless the build assumes a newer processor.
constexpr int count(Lines lines) {
    lines -= lines >> 1 & every_line(0x55);
    lines = (lines & every_line(0x33)) + (lines >> 2 & every_line(0x33));
    return static_cast<int>(((lines + (lines >> 4)) & every_line(0x0F)) * every_line(1) >> 56);
}

constexpr int number(Colour colour) {
    return static_cast<int>(colour);
}

/// How many pixels of a cell want each colour.
struct Votes {
    std::array<int, 8> by_colour{};

    int& operator[](Colour colour) { return by_colour[number(colour)]; }
    int operator[](Colour colour) const { return by_colour[number(colour)]; }
    /// The most wanted colour; `favourite` wins a tie.
    [[nodiscard]] Colour winner(Colour favourite) const {
        int most = (*this)[favourite];
        for (int colour = 0; colour < 8; ++colour) {
            if (by_colour[colour] <= most) continue;
            most = by_colour[colour];
            favourite = colour_number(colour);
        }
        return favourite;
    }
};

/// Chooses a cell's two colours. Each newly drawn pixel votes for the colour that it should have. The cell's
/// other pixels vote for their old colour, and cannot change between set and clear.
struct Ballot {
    Votes set{}, clear{}, all{};
    Attribute old;
    int old_set = 0, old_clear = 0;

    struct Pair {
        Colour ink, paper;
    };

    /// The best colours if no new pixel may change between set and clear. Only the new pixels vote for the
    /// ink, so that what is drawn always shows.
    [[nodiscard]] Pair as_drawn() const {
        Votes paper = clear;
        paper[old.paper()] += old_clear;
        return {set.winner(old.ink()), paper.winner(old.paper())};
    }

    /// The pair that shows the most pixels in their right colour. It always includes the commonest colour of
    /// the new pixels.
    [[nodiscard]] Pair best() const {
        Pair choice = as_drawn();
        const Colour chief = all.winner(choice.ink);
        int most = choice.ink == chief || choice.paper == chief ? score(choice) : -1;
        const auto consider = [&](Pair pair) {
            const int points = score(pair);
            if (points <= most) return;
            most = points;
            choice = pair;
        };
        consider({chief, old.paper()});
        consider({old.ink(), chief});
        for (int other = 0; other < 8; ++other) {
            if (all.by_colour[other] == 0 || other == number(chief)) continue;
            consider({chief, colour_number(other)});
            consider({colour_number(other), chief});
        }
        return choice;
    }

    /// Mainly, how many pixels `pair` shows in their right colour. A tie goes to the pair for which fewer new
    /// pixels must change between set and clear.
    [[nodiscard]] int score(Pair pair) const {
        const int right = all[pair.ink] + (pair.paper == pair.ink ? 0 : all[pair.paper]) +
                          (pair.ink == old.ink() ? old_set : 0) + (pair.paper == old.paper() ? old_clear : 0);
        return 128 * right + set[pair.ink] + clear[pair.paper];
    }
};

/// Whether a pixel of `colour` is best shown as ink. Colours are numbered from dark to light.
bool shows_as_ink(Colour colour, Ballot::Pair pair, bool was_set) {
    const int to_ink = std::abs(number(colour) - number(pair.ink));
    const int to_paper = std::abs(number(colour) - number(pair.paper));
    return to_ink == to_paper ? was_set : to_ink < to_paper;
}

}  // namespace

void Patch::add(const ColourSource& source, Point corner) {
    const Rect area = intersection(Rect::at(corner, {8, 8}), source.canvas.bounds());
    const Lines opaque = source.shape == nullptr ? ~Lines{0} : lines_at(*source.shape, corner);
    if (area.empty() || opaque == 0) return;
    const Lines set = lines_at(source.canvas.pixels(), corner);
    const Size step = source.canvas.cell_pixels();
    for (int x = area.x, right = 0; x < area.right(); x = right) {
        right = std::min((x & -step.width) + step.width, area.right());
        for (int y = area.y, bottom = 0; y < area.bottom(); y = bottom) {
            bottom = std::min((y & -step.height) + step.height, area.bottom());
            add(source.canvas.attribute({x, y}),
                opaque & lines_of({x - corner.x, y - corner.y, right - x, bottom - y}), set);
        }
    }
}

void Patch::settle(Attribute& colours, Lines& pixels, Lines cell, Lines drawn, bool keep_pixels) const {
    const Lines kept = cell & ~drawn;
    for (int index = 0; index < count_; ++index) {
        if ((drawn & ~areas_[index]) != 0 || (kept != 0 && colours_[index] != colours)) continue;
        colours = colours_[index];  // One attribute suits the whole cell.
        pixels = (pixels & ~drawn) | (set_ & drawn);
        return;
    }

    Ballot ballot{.old = colours, .old_set = count(kept & pixels), .old_clear = count(kept & ~pixels)};
    Votes bright;  // For each colour, the number of bright pixels minus that of normal ones.
    int flashing = 0;
    for (int index = 0; index < count_; ++index) {
        const Attribute own = colours_[index];
        const int set = count(areas_[index] & drawn & set_), clear = count(areas_[index] & drawn & ~set_);
        ballot.set[own.ink()] += set;
        ballot.clear[own.paper()] += clear;
        ballot.all[own.ink()] += set;
        ballot.all[own.paper()] += clear;
        bright[own.ink()] += own.bright() ? set : -set;
        bright[own.paper()] += own.bright() ? clear : -clear;
        flashing += own.flash() ? set + clear : -set - clear;
    }
    const Ballot::Pair pair = keep_pixels ? ballot.as_drawn() : ballot.best();

    Lines set = keep_pixels ? set_ : 0;
    for (int index = 0; index < count_ && !keep_pixels; ++index) {
        if (shows_as_ink(colours_[index].ink(), pair, true)) set |= areas_[index] & set_;
        if (shows_as_ink(colours_[index].paper(), pair, false)) set |= areas_[index] & ~set_;
    }
    pixels = (pixels & ~drawn) | (set & drawn);

    bright[colours.ink()] += colours.bright() ? ballot.old_set : -ballot.old_set;
    bright[colours.paper()] += colours.bright() ? ballot.old_clear : -ballot.old_clear;
    bright[Colour::black] = 0;
    const int lead = bright[pair.ink] + bright[pair.paper];
    colours = Attribute::of(pair.ink, pair.paper, lead == 0 ? colours.bright() : lead > 0, flashing > 0);
}

void Patch::flush(Canvas& canvas, Cell square, const Look& look) {
    const Lines drawn = covered_ == 0 ? 0 : covered_ & lines_within(square, canvas.clip());
    if (drawn != 0) {
        for (int index = 0; index < count_; ++index)
            colours_[index] = canvas.colour_swap()(look.swap(colours_[index]));
        const Point corner = square.corner();
        std::uint8_t* const word = canvas.pixels().strip(square.column) + corner.y;
        Lines pixels = load_lines(word);
        if (canvas.cell_size() == CellSize::one_by_one) {
            pixels = (pixels & ~drawn) | (set_ & drawn);
            for (int index = 0; index < count_; ++index) {
                for_each_pixel(areas_[index] & drawn, [&](Point p, Lines /*bit*/) {
                    canvas.attribute(corner + p) = colours_[index];
                });
            }
        } else {
            const int height = canvas.cell_pixels().height;
            const Lines on_canvas = lines_within(square, canvas.bounds());
            for (int y = 0; y < 8; y += height) {
                const Lines cell = lines_of({0, y, 8, height}) & on_canvas;
                if ((cell & drawn) == 0) continue;
                settle(canvas.attribute(corner + Point{0, y}), pixels, cell, cell & drawn, look.keep_pixels);
            }
        }
        store_lines(word, pixels);
    }
    set_ = covered_ = 0;
    count_ = 0;
}

}  // namespace inkmine
