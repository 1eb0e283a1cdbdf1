#pragma once
#include <inkmine/world/guardians/actor.hpp>

namespace inkmine {

struct Rope {
    static constexpr std::string_view kind = "rope",
                                      about = "Swings. The player catches it, climbs it and jumps off.";
    static constexpr Turn turn = Turn::early;
    static constexpr int curve_length = 128;
    /// The standard curve has this many steps, and is made for a rope of up to this many segments.
    static constexpr int standard_steps = 86, standard_length = 32;

    std::string name;
    Point at;
    int length = 32;
    int limit = 54;
    int amount = 0;
    Facing side = Facing::right, facing = Facing::right;
    std::optional<Colour> ink;
    std::vector<int> dx, dy;

    static void describe(auto&& field) {
        field(&Rope::name, common::name);
        field(&Rope::at, {"at", "The pixel it hangs from.", {0, 2047}, Need::required});
        field(&Rope::length, {"length", "Segments, about 3 pixels each.", {1, 127}});
        field(&Rope::limit,
              {"limit", "How far it swings: 0 hangs straight, and 54 is a wide swing.", {0, 127}});
        field(&Rope::amount,
              {"amount", "How far out it is when the room is entered, from 0 to its limit.", {0, 127}});
        field(&Rope::side, {"side", "The side it is then on."});
        field(&Rope::facing, {"facing", "The way it is then swinging."});
        field(&Rope::ink, {"ink", "Its colour. Without one it takes the ink of the cells it crosses."});
        field(&Rope::dx, {"dx",
                          "A curve of its own, as some imported games have. Segment N lies entry amount + N "
                          "pixels to the side of the one above.",
                          {0, curve_length}});
        field(&Rope::dy, {"dy", "The downward steps of that curve.", {0, curve_length}});
    }
    friend bool operator==(const Rope&, const Rope&) = default;

    /// The step from one segment to the next, by the swing's amount plus the segment's number.
    static constexpr auto standard_curve = [] {
        constexpr std::string_view across = "2212211211223232333333", down = "2332323232223222";
        std::array<Point, curve_length> curve{};
        for (int i = 0; i < standard_steps; ++i) {
            curve[i] = {i < 32   ? 0
                        : i < 44 ? 1
                        : i < 64 ? 2
                                 : across[i - 64] - '0',
                        i < 48   ? 3
                        : i < 64 ? down[i - 48] - '0'
                                 : 2};
        }
        return curve;
    }();

    /// The actor's `frame` is the amount, and its `low` and `speed` are the signs of the side and the
    /// direction.
    [[nodiscard]] Actor start() const {
        return {.at = at, .speed = sign_of(facing), .frame = amount, .low = sign_of(side)};
    }

    /// A long rope has the shape of one of the standard length, enlarged.
    [[nodiscard]] Point standard_step(int out, int segment) const {
        if (length > standard_length) segment = segment * standard_length / length;
        return standard_curve[std::min(out + segment, standard_steps - 1)];
    }

    [[nodiscard]] Point own_step(std::size_t entry) const {
        const Point standard = entry < standard_curve.size() ? standard_curve[entry] : Point{};
        return {entry < dx.size() ? dx[entry] : standard.x, entry < dy.size() ? dy[entry] : standard.y};
    }

    /// Calls `visit(segment, pixel)` from the top down.
    void for_each_segment(const Actor& actor, auto&& visit) const {
        const bool own_curve = !dx.empty() || !dy.empty();
        const int sign = actor.low, first = actor.frame, last = length;
        Point pixel = at;
        for (int segment = 0; segment <= last; ++segment) {
            visit(segment, pixel);
            const Point step = own_curve ? own_step(first + segment) : standard_step(first, segment);
            pixel = pixel + Point{sign * step.x, step.y};
        }
    }

    [[nodiscard]] std::optional<Point> where(const Actor& actor) const {
        Point end;
        for_each_segment(actor, [&](int /*segment*/, Point pixel) { end = pixel; });
        return end;
    }

    /// Where the player is when he holds the segment at `pixel`, in a room of `size` pixels.
    [[nodiscard]] static Point hold_at(Point pixel, Size size) {
        return {std::clamp((pixel.x & ~1) - 4, 0, size.width - 10), pixel.y - 8};
    }

    /// The highest segment that climbing reaches. A rope from the top of the room leads out of it or, with no
    /// room above, stops short. Segment 0 means letting go, which is harmless only above the room.
    [[nodiscard]] int highest(bool leads_up, bool classic) const {
        if (at.y != 0) return 1;
        if (!leads_up) return classic ? 12 : std::min(12, length);
        return classic && dy.empty() ? 0 : 1;
    }

    void move(Actor& actor, auto& /*scene*/) const {
        int& out = actor.frame;
        const bool growing = actor.speed == actor.low;
        out = growing ? out + (out < 16 ? 4 : 2) : std::max(0, out - (out < 22 ? 4 : 2));
        if (out == 0) actor.low = -actor.low;
        if (growing ? out >= limit : out == limit && out != 0) actor.speed = -actor.speed;
    }

    void draw(Actor& actor, auto& scene) const {
        auto& player = scene.player();
        auto& picture = scene.picture();
        const bool present = scene.player_present(), any_pixel = scene.rules().any_pixel_collides;
        const auto number = static_cast<std::uint8_t>(scene.number_of(actor));
        bool catching = present && !player.holding() && player.cooldown == 0 && !scene.rooted();
        int held = present && player.holding() && player.rope == number ? player.segment : -1;
        const Size size = picture.size();
        std::uint8_t* const lines = picture.pixels().strip(0);
        for_each_segment(actor, [&](int segment, Point pixel) {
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
            if (segment == held && !scene.pull_player(hold_at(pixel, size))) held = -1;
        });
        if (ink) {
            for_each_segment(actor, [&](int /*segment*/, Point pixel) {
                picture.colour(Rect::at(pixel, {1, 1}), Tint::of(ink));
            });
        }
        if (held > 0) player.hold(number, held);

        if (player.cooldown > 0) {
            --player.cooldown;
        } else if (held > 0 && player.moving) {
            player.climb(sign_of(player.facing) == actor.speed ? 1 : -1,
                         highest(scene.stage().leads_up, any_pixel), length);
        }
    }
};

}  // namespace inkmine
