#include <inkmine/game/mechanics/rope.hpp>
#include <inkmine/import/entities.hpp>

#include <algorithm>

namespace inkmine::importer {
namespace {

constexpr int rope_table_address = 33536;

using RopeState = Behaviour<Rope>::State;

class EntityReader {
public:
    EntityReader(Draft& draft, RoomDraft& room, Bytes memory, const Entity& entity)
        : draft_{draft},
          room_{room},
          memory_{memory},
          bytes_{entity.definition},
          placement_{entity.placement},
          what_{fmt::format("guardian {}", entity.number)} {}

    void read() {
        switch (const int type = bytes_[0] & 7) {
            case 0: return;
            case 1: return read_patroller();
            case 2: return read_bouncer();
            case 3: return read_rope();
            case 4: return read_arrow();
            default: room_.note("dropped {}, of unknown type {}", what_, type);
        }
    }

private:
    void add(Guardian guardian) { room_.room.guardians.push_back(std::move(guardian)); }
    [[nodiscard]] Facing facing() const { return bytes_.bit(0, 7) ? Facing::right : Facing::left; }
    [[nodiscard]] Colours colours() const {
        return {.ink = colour_number(bytes_[1]),
                .bright = bytes_.bit(1, 3) ? std::optional{true} : std::nullopt};
    }
    int halved(std::string_view field, int doubled) {
        return room_.halved(fmt::format("the {} of {}", field, what_), doubled);
    }
    int clamped(std::string_view field, int value, Range range) {
        return room_.clamped(fmt::format("the {} of {}", field, what_), value, range);
    }

    /// The picture for each of the eight phases.
    std::vector<Sprite> phases() {
        const int sheet = 256 * bytes_[5], mask = bytes_[1] >> 5, base = placement_ >> 5;
        if (sheet < Memory::ram_start) room_.note("{} is blank, because its pictures are in the ROM", what_);
        const std::vector<Sprite> sprites = sprites_in(memory_.part(sheet, 256), 0, 8);
        std::vector<Sprite> shown(8);
        for (int phase = 0; phase < 8; ++phase) shown[phase] = sprites[(phase & mask) | base];
        return shown;
    }

    void read_patroller() {
        Patroller patroller{.at = {8 * (placement_ & 31) + 2 * (bytes_[0] >> 5 & 3), halved("y", bytes_[3])},
                            .left = 8 * bytes_[6],
                            .right = 8 * bytes_[7] + 6,
                            .facing = facing(),
                            .colours = colours()};
        if (!room_.keeps_to_path(what_, patroller)) return;
        const std::vector<Sprite> shown = phases();
        patroller.sprite = draft_.share_walker("patroller", {shown.begin() + 4, shown.end()},
                                               {shown.begin(), shown.begin() + 4});
        add(std::move(patroller));
    }

    void read_bouncer() {
        std::vector<Sprite> frames = phases();
        for (int half = 4; half > 0 && std::equal(frames.begin() + half, frames.end(), frames.begin());
             half /= 2)
            frames.resize(half);
        const int frame = (bytes_[0] >> 5) % static_cast<int>(frames.size());
        Bouncer bouncer{.sprite = draft_.share("bouncer", std::move(frames)),
                        .at = {8 * (placement_ & 31), halved("y", bytes_[3])},
                        .top = halved("top", bytes_[6]),
                        .bottom = halved("bottom", bytes_[7]),
                        .speed = halved("speed", bytes_.signed_byte(4)),
                        .frame = frame,
                        .fast = bytes_.bit(0, 4),
                        .offbeat = bytes_.bit(0, 3),
                        .colours = colours()};
        room_.note_clipping(what_, {bouncer.at, {bouncer.at.x, bouncer.bottom}});
        add(std::move(bouncer));
    }

    void read_arrow() {
        const int y = placement_ / 2;
        if (placement_ % 2 != 0)
            return room_.note("dropped {}, an arrow that would overwrite other memory", what_);
        if (y % 8 == 0 || y % 8 == 7)
            room_.note("{}, an arrow on the edge of a cell, no longer overwrites other memory", what_);
        add(Arrow{.at = {8 * bytes_[4], y}, .facing = facing(), .pattern = bytes_[6]});
    }

    void read_rope() {
        if (placement_ >= Grid::columns) return room_.note("dropped {}, a rope outside the room", what_);
        Rope rope{.at = {8 * placement_, 0},
                  .length = clamped("length", bytes_[4], {1, 127}),
                  .limit = clamped("swing", bytes_[7], {0, 127}),
                  .amount = bytes_[1] & 127,
                  .side = bytes_.bit(1, 7) ? Facing::left : Facing::right,
                  .facing = facing()};
        read_curve(rope);
        const std::vector<Actor> swing = course_of(rope);
        int widest = 0;
        for (const Actor& actor : swing) widest = std::max(widest, actor.state<RopeState>().amount);
        // The game runs off the end of its curve, where a rope with none of its own would be fitted to it.
        if (rope.dx.empty() && rope.dy.empty() &&
            (rope.length > Rope::standard_length || widest + rope.length > Rope::standard_steps)) {
            for (const Point step : Rope::standard_curve) rope.dx.push_back(step.x);
        }
        note_wild_swing(rope, swing);
        add(std::move(rope));
    }

    /// Keeps whichever halves of the game's table are not the standard ones.
    void read_curve(Rope& rope) {
        const Bytes table = memory_.part(rope_table_address, 2 * Rope::curve_length);
        if (std::ranges::max(table.span(0, 2 * Rope::curve_length)) == 0) return;
        bool odd = false;
        for (int i = 0; i < Rope::curve_length; ++i) {
            rope.dx.push_back(table[i]);
            rope.dy.push_back(table[Rope::curve_length + i] / 2);
            odd = odd || table.bit(Rope::curve_length + i, 0);
        }
        if (odd) room_.note("rounded the curve of {} to whole pixels", what_);
        if (std::ranges::equal(rope.dx, Rope::standard_curve, {}, {}, &Point::x)) rope.dx.clear();
        if (std::ranges::equal(rope.dy, Rope::standard_curve, {}, {}, &Point::y)) rope.dy.clear();
    }

    void note_wild_swing(const Rope& rope, const std::vector<Actor>& swing) {
        const Rect inside = room_.room.cells.area().box();
        bool overshoots = false, leaves = false;
        for (std::size_t tick = 1; tick < swing.size(); ++tick) {
            const auto& now = swing[tick].state<RopeState>();
            if (now.direction == swing[tick - 1].state<RopeState>().direction) continue;
            overshoots = overshoots || now.amount != rope.limit;
            for (const Point pixel : rope_pixels(rope, swing[tick]))
                leaves = leaves || !inside.contains(pixel);
        }
        if (overshoots)
            room_.note("{}, a rope that would miss its limit and swing on, now turns there", what_);
        if (leaves) room_.note("{} is clipped where it leaves the room", what_);
    }

    Draft& draft_;
    RoomDraft& room_;
    Bytes memory_, bytes_;
    int placement_;
    std::string what_;
};

}  // namespace

void add_entity(Draft& draft, RoomDraft& room, Bytes memory, const Entity& entity) {
    EntityReader{draft, room, memory, entity}.read();
}

}  // namespace inkmine::importer
