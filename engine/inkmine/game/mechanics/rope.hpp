#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Rope> : GuardianDefaults {
    static constexpr Turn turn = Turn::early;

    struct State {
        int amount = 0;     ///< How far out it is, as `Rope::amount`.
        int side = 1;       ///< -1 while it is to the left of where it hangs from, and otherwise 1.
        int direction = 1;  ///< -1 while it swings to the left, and otherwise 1.
    };

    static GuardianAbilities abilities(const Rope& rope) {
        return {.range = box_around({rope.at}), .rope_length = rope.length};
    }

    static Actor start(const Rope& rope) {
        return Actor::with(rope.at, State{rope.amount, sign_of(rope.side), sign_of(rope.facing)});
    }

    /// A long rope has the shape of one of the standard length, enlarged.
    static Point standard_step(int length, int amount, int segment) {
        if (length > Rope::standard_length) segment = segment * Rope::standard_length / length;
        return Rope::standard_curve[std::min(amount + segment, Rope::standard_steps - 1)];
    }

    static Point own_step(const Rope& rope, std::size_t entry) {
        const Point standard = entry < Rope::standard_curve.size() ? Rope::standard_curve[entry] : Point{};
        return {entry < rope.dx.size() ? rope.dx[entry] : standard.x,
                entry < rope.dy.size() ? rope.dy[entry] : standard.y};
    }

    /// Calls `visit(segment, pixel)` from the top down.
    static void for_each_segment(const Rope& rope, State state, auto&& visit) {
        const auto follow = [&](auto&& step_after) {
            const int last = rope.length;
            Point pixel = rope.at;
            for (int segment = 0; segment <= last; ++segment) {
                visit(segment, pixel);
                const Point step = step_after(segment);
                pixel = pixel + Point{state.side * step.x, step.y};
            }
        };
        if (rope.dx.empty() && rope.dy.empty()) {
            follow([length = rope.length, state](int segment) {
                return standard_step(length, state.amount, segment);
            });
        } else {
            follow([&](int segment) { return own_step(rope, state.amount + segment); });
        }
    }

    static std::vector<Point> rope_pixels(const Rope& rope, const Actor& actor) {
        std::vector<Point> pixels;
        pixels.reserve(rope.length + 1);
        for_each_segment(rope, actor.state<State>(),
                         [&](int /*segment*/, Point pixel) { pixels.push_back(pixel); });
        return pixels;
    }

    /// A trace follows its lower end.
    static std::optional<Point> traced_position(const Rope& rope, const Actor& actor) {
        return rope_pixels(rope, actor).back();
    }

    /// A rope that hangs from the top of the room leads out of it or, with no room above, stops short.
    static int highest_segment(const Rope& rope, bool has_room_above, const Rules& rules) {
        constexpr int clear_of_top = 12;
        const bool classic = rules.any_pixel_collides;
        if (rope.at.y != 0) return 1;
        if (!has_room_above) return classic ? clear_of_top : std::min(clear_of_top, rope.length);
        // With the standard curve he has left the room before he would let go.
        return classic && rope.dy.empty() ? 0 : 1;
    }

    /// It moves twice as fast near the middle of its swing.
    static void move(const Rope& rope, Actor& actor, Scene& /*scene*/) {
        constexpr int fast_going_out = 16, fast_coming_in = 22;
        auto& [amount, side, direction] = actor.state<State>();
        const bool going_out = direction == side;
        amount = going_out ? amount + (amount < fast_going_out ? 4 : 2)
                           : std::max(0, amount - (amount < fast_coming_in ? 4 : 2));
        if (amount == 0) side = -side;
        if (going_out ? amount >= rope.limit : amount == rope.limit && amount != 0) direction = -direction;
    }

    /// Compiled apart from the other guardians, so that its loop keeps its values in registers.
    [[gnu::flatten, gnu::noinline]] static void draw(const Rope& rope, Actor& actor, Scene& scene) {
        const State state = actor.state<State>();
        Player& player = scene.player();
        Canvas& picture = scene.picture();
        const bool present = scene.player_present(), any_pixel = scene.rules().any_pixel_collides;
        const auto number = static_cast<std::uint8_t>(scene.number_of(actor));
        bool catching = present && !player.holding() && player.cooldown == 0 && !scene.rooted();
        int held = present && player.holding() && player.rope == number ? player.segment : -1;
        const Size size = picture.size();
        std::uint8_t* const lines = picture.pixels().strip(0);
        for_each_segment(rope, state, [&](int segment, Point pixel) {
            if (Rect::at({}, size).contains(pixel)) {
                std::uint8_t& line = lines[(pixel.x >> 3) * size.height + pixel.y];
                const auto bit = static_cast<std::uint8_t>(0x80 >> (pixel.x & 7));
                if ((line & bit) != 0 && catching && segment > 0 &&
                    (any_pixel || scene.meets_player(Rect::at(pixel, {1, 1})))) {
                    catching = false;
                    held = segment;
                }
                line |= bit;
            }
            if (segment == held && !scene.pull_player(place_holding(pixel, size))) held = -1;
        });
        if (rope.ink) {
            for_each_segment(rope, state, [&](int /*segment*/, Point pixel) {
                picture.colour(Rect::at(pixel, {1, 1}), Tint::of(rope.ink));
            });
        }
        if (held > 0) player.hold(number, held);

        if (player.cooldown > 0) {
            --player.cooldown;
        } else if (held > 0 && player.moving) {
            player.climb(sign_of(player.facing) == state.direction ? 1 : -1,
                         highest_segment(rope, scene.stage().leads_up, scene.rules()), rope.length);
        }
    }
};

}  // namespace inkmine
