// A hand of cards. Each face is drawn once on an off-screen canvas, and then turned as one, picture, text and
// colours together. Point at a card to lift it and click to flip it; click the table to shuffle.

#include <inkmine/display/compose.hpp>
#include <inkmine/platform/program.hpp>

#include <cmath>
#include <numbers>
#include <random>

namespace inkmine::demos {
namespace {

using enum Colour;
using std::numbers::pi;

constexpr Rect card_box{0, 0, 48, 72};
constexpr Affine::Vector card_middle{24, 36};

ColourSprite blank_card() {
    ColourSprite card{Canvas{card_box.size()}};
    card.canvas().clear(Attribute::of(black, white));
    card.round_corners(5);
    return card;
}

ColourSprite face(std::string_view rank, std::string_view name, const std::vector<std::string_view>& art) {
    // Text art carries its own colours, two to a cell at most. The dots are transparent.
    const ArtColours colours{{'k', black}, {'b', blue}, {'r', red}, {'m', magenta}, {'g', green}};
    const auto picture = ColourSprite::from_art(art, colours);
    ColourSprite card = blank_card();
    draw(card.canvas(), picture, Affine::place({8, 8}, {24, 32}, 0, {2, 2}));
    card.canvas().print(rank, {6, 6}, {.ink = red});
    card.canvas().print(name, {24 - 4 * static_cast<int>(name.size()), 56});
    return card;
}

ColourSprite back() {
    ColourSprite card = blank_card();
    card.canvas().fill({4, 4, 40, 64}, {.ink = blue, .pattern = {0xFFEF'C783'0183'C7EF}});
    return card;
}

struct Card {
    ColourSprite face;
    bool face_up = true;
    int spins = 0;
    // These glide towards where the card belongs.
    double fan = 0, lift = 0, flip = 0, spin = 0;

    void glide(double to_fan, bool lifted) {
        fan = std::lerp(fan, to_fan, 0.12);
        lift = std::lerp(lift, lifted ? 1.0 : 0.0, 0.16);
        flip = std::clamp(flip + (face_up ? -0.06 : 0.06), 0.0, 1.0);
        spin = std::min<double>(spin + 0.025, spins);
    }
    [[nodiscard]] Affine placing(double raised) const {
        const double turn = pi * (1 - std::cos(pi * std::fmod(spin, 1))), size = 1 + 0.25 * raised;
        const Affine::Vector at{128 + (46 - 10 * raised) * fan, 116 + 3 * fan * fan - 40 * raised};
        // A flip is a squeeze to no width and back, with the other side showing from half way.
        return Affine::place(card_middle, at, 0.1 * fan * (1 - raised) + turn,
                             {size * std::abs(std::cos(pi * flip)), size});
    }
    /// Undoing a card's placing takes the pointer to the card's own pixels.
    [[nodiscard]] bool is_under(Point pointer, double raised) const {
        const auto [x, y] = placing(raised).inverse()({pointer.x + 0.5, pointer.y + 0.5});
        return std::abs(x - card_middle.x) < card_middle.x && std::abs(y - card_middle.y) < card_middle.y;
    }
};

std::vector<Card> deal() {
    // clang-format off
    return {{face("7", "KEY", {"................", "................", "................", ".bbbbb..........",
                               "bbbbbbb.........", "bb...bb.........", "bb...bbbbbbbbbbb", "bb...bbbbbbbbbbb",
                               "bb...bb....bb.bb", "bbbbbbb....bb.bb", ".bbbbb.....bb...", "................",
                               "................", "................", "................", "................"})},
            {face("9", "BAT", {"................", "................", "......k..k......", "..k...kkkk...k..",
                               ".kkk..kkkk..kkk.", ".kkkkk.kk.kkkkk.", "kkkkkkkkkkkkkkkk", "kkkkkkkkkkkkkkkk",
                               "kkkkkkkkkkkkkkkk", "kk.kk.kkkk.kk.kk", "k...k..kk..k...k", "k......kk......k",
                               "......k..k......", "................", "................", "................"})},
            {face("A", "RUBY", {"................", "...rrrrrrrrrr...", "..rr.rrrrrr.rr..", ".rr.rr.rrrrr.rr.",
                                "rr.rr.rrrrrrr.rr", "................", "rrr.rrrrrrrr.rrr", ".rr.rrrrrrrr.rr.",
                                "..rr.rrrrrr.rr..", "...r.rrrrrr.r...", "....r.rrrr.r....", ".....rrrrrr.....",
                                "......rrrr......", ".......rr.......", "................", "................"})},
            {face("Q", "CAP", {".....mmmmmm.....", "...mmmmmm..mm...", "..mm..mmm..mmm..", ".mmm..mmmmmmmmm.",
                               ".mmmmmmmmmmm..m.", "mm.mmmm..mmm..mm", "mmmmmmm..mmmmmmm", ".mmmmmmmmmmmmmm.",
                               "......k..k......", "......k..k......", ".....k....k.....", ".....k....k.....",
                               "..g..gggggg..g..", ".gggggggggggggg.", "................", "................"})},
            {face("K", "PICK", {".....bbbbbb.....", "..bbbbbbbbbbbb..", ".bbbb..bb..bbbb.", "bb.....bb.....bb",
                                "b......rr......b", ".......rr.......", ".......rr.......", ".......rr.......",
                                ".......rr.......", ".......rr.......", ".......rr.......", "......rrrr......",
                                "......rrrr......", "......rrrr......", "................", "................"})}};
    // clang-format on
}

struct Table {
    std::vector<Card> hand = deal();
    ColourSprite card_back = back();
    std::minstd_rand dice{1982};
    int script = 0;     ///< Frames that the hand has played by itself.
    int shuffling = 0;  ///< Frames left of a shuffle.
    int pointed = -1;   ///< The card under the pointer.

    Table() {
        for (int i = 0; i < 5; ++i) hand[i].fan = place_in_fan(i);
    }

    /// Shows off each card in turn and then shuffles. Returns the card to lift.
    int play_alone() {
        const int now = script++ % 440 - 20, turn = now < 0 ? -1 : now / 80;
        if (turn >= 5) {
            if (now == 400) shuffling = 100;
            return -1;
        }
        if (now % 80 == 20 && turn % 2 == 0) ++hand[turn].spins;
        if ((now % 80 == 20 || now % 80 == 50) && turn % 2 == 1) hand[turn].face_up = now % 80 == 50;
        return turn;
    }

    /// A card stays lifted while the pointer is on it or on its place in the hand.
    void follow(Point pointer, bool clicked) {
        const auto keeps = [&](const Card& card) {
            return (card.flip > 0 && card.flip < 1) || card.is_under(pointer, card.lift);
        };
        if (pointed < 0 || !keeps(hand[pointed])) {
            pointed = -1;
            for (int i = 0; i < 5; ++i) pointed = hand[i].is_under(pointer, 0) ? i : pointed;
        }
        if (clicked && pointed >= 0) hand[pointed].face_up = !hand[pointed].face_up;
        if (clicked && pointed < 0) shuffling = 100;
    }

    void shuffle() {
        --shuffling;
        for (int i = 0; i < 5; ++i) hand[i].face_up = shuffling < 15 - 3 * i;
        for (int i = 4; i > 0 && shuffling == 60; --i) std::swap(hand[i], hand[dice() % (i + 1)]);
    }

    /// A shuffle gathers the cards, cuts them into two piles, and gathers them again.
    [[nodiscard]] double place_in_fan(int i) const {
        if (shuffling < 25) return i - 2;
        const bool cut = shuffling > 48 && shuffling < 75;
        return 0.1 * (i - 2) + (cut ? i % 2 * 1.6 - 0.8 : 0);
    }

    void operator()(Frame& frame) {
        if (frame.pointer && shuffling == 0)
            follow(*frame.pointer, frame.clicked);
        else
            pointed = -1;
        if (frame.key_pressed(Key::space) && shuffling == 0) shuffling = 100;
        int lifted = pointed;
        if (shuffling > 0)
            shuffle();
        else if (pointed < 0)
            lifted = play_alone();
        for (int i = 0; i < 5; ++i) hand[i].glide(place_in_fan(i), i == lifted);

        frame.display.border().fill(black);
        frame.canvas.clear(Attribute::of(white, blue));
        for (const int x : {8, 192})
            frame.canvas.fill({x, 9, 56, 6}, {.ink = cyan, .pattern = {0x0010'387C'3810'0000}});
        frame.canvas.print("A MINER'S HAND", {72, 8}, {.ink = yellow});
        frame.canvas.print("Click: flip   Space: shuffle", {16, 178}, {.ink = cyan});
        for (const bool raised : {false, true}) {
            for (const Card& card : hand) {
                if ((card.lift > 0.3) != raised) continue;
                const ColourSprite& side = card.flip < 0.5 ? card.face : card_back;
                const Affine placing = card.placing(card.lift);
                // A slightly larger copy in the table's colour parts the card from those beneath.
                draw(frame.canvas, side, Affine{}.scaled({1.08, 1.055}, card_middle).then(placing),
                     {.swap = ColourSwap::all_to(blue)});
                draw(frame.canvas, side, placing);
            }
        }
    }
};

}  // namespace

Program cards() {
    return {"Cards", Table{}};
}

}  // namespace inkmine::demos
