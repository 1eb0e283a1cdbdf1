#pragma once
#include <inkmine/game/game.hpp>
#include <inkmine/game/mechanics.hpp>

namespace inkmine {

/// Whether `Rules::three_row_colouring` applies to a guardian.
enum class Colouring : bool { box, three_rows };

/// One tick in progress: everything that guardians and triggers can see and do.
class Scene {
public:
    Scene(const Game& game, GameState& state, Canvas& picture)
        : game_{game}, stage_{game.stage(state)}, state_{state}, picture_{&picture} {}
    /// A scene between ticks, in which triggers can act but nothing may be drawn.
    Scene(const Game& game, GameState& state) : game_{game}, stage_{game.stage(state)}, state_{state} {}

    [[nodiscard]] const Rules& rules() const { return game_.rules; }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] LiveTerrain terrain() const { return {stage_, state_.room}; }
    [[nodiscard]] const Sheet& sheet(const SpriteRef& sprite) const { return game_.sheets[sprite.index]; }
    /// The frame that a sprite shows now, at the usual two ticks a frame.
    [[nodiscard]] const Sprite& animated(const SpriteRef& sprite) const {
        return sheet(sprite).frame_at(ticks(), 2);
    }
    [[nodiscard]] Player& player() { return state_.player; }
    [[nodiscard]] GameState& state() { return state_; }
    /// Since the room was set up.
    [[nodiscard]] int ticks() const { return state_.room.ticks; }
    void cue(Cue cue) { state_.cues.add(cue); }
    [[nodiscard]] int air() const { return state_.room.air; }
    [[nodiscard]] int clock() const { return state_.clock; }
    [[nodiscard]] int room_items_left() const { return state_.room.items_left; }
    [[nodiscard]] int world_items_left() const { return state_.items_left; }
    [[nodiscard]] bool running() const { return state_.running; }
    [[nodiscard]] bool won() const { return state_.phase == Phase::won; }
    [[nodiscard]] bool flag(const FlagRef& flag) const { return state_.flags.test(flag.index); }
    void set_flag(const FlagRef& flag, bool on);
    /// Null if the room has no such guardian.
    [[nodiscard]] Actor* actor(const GuardianRef& guardian) {
        return guardian.index < 0 ? nullptr : &state_.room.actors[guardian.index];
    }
    /// An actor's place in the room's list.
    [[nodiscard]] int number_of(const Actor& actor) const {
        return static_cast<int>(&actor - state_.room.actors.data());
    }
    /// Adds a copy of an actor to the room, and returns it; or null, if the room has `max_actors`. The
    /// checker ignores spawned actors, so a kind whose copies do more than harm the player must declare
    /// `other`.
    Actor* spawn(const Actor& model);
    /// Takes a spawned actor out of the room, once this tick is over.
    void remove(Actor& actor);
    /// Call at the end of a tick.
    void drop_removed_actors();

    // Drawing. The picture is what the classic rules read.

    [[nodiscard]] Canvas& picture() { return *picture_; }
    /// Starts the picture afresh with the room as play has left it.
    void draw_bare_room();
    void draw_player();
    /// Draws a guardian, which kills the player if it meets him or, under the classic rules, anything.
    void draw_deadly(const Sprite& sprite, Point at, const Colours& colours,
                     Colouring colouring = Colouring::box) {
        const bool met = draw_guardian(sprite, at, colours, Mode::merge, colouring);
        // The player is already in the picture, so a sprite that met nothing has not met him.
        if (met && (rules().any_pixel_collides || meets_player(sprite, at))) hurt();
    }
    /// As `draw_deadly`, for a guardian that may be one to land on.
    void draw_enemy(Actor& actor, const std::optional<Stomp>& stomp, const Sprite& sprite, Point at,
                    const Colours& colours, Colouring colouring = Colouring::box) {
        if (stomp && squash(actor, *stomp, {&sprite, at}, colours)) [[unlikely]]
            return;
        draw_deadly(sprite, at, colours, colouring);
    }
    void draw_harmless(const Sprite& sprite, Point at, const Colours& colours, Mode mode,
                       Colouring colouring = Colouring::box) {
        draw_guardian(sprite, at, colours, mode, colouring);
    }
    /// Whether the box of a guardian drawn so far touches a cell. Known only where colour does not matter.
    [[nodiscard]] bool guardian_in(Cell cell) const;
    /// Whether the player, as drawn this tick, has a pixel in a small area.
    [[nodiscard]] bool meets_player(Rect area) const;
    /// Whether the sprite has a pixel in common with the player's, as drawn this tick.
    [[nodiscard]] bool meets_player(const Sprite& sprite, Point at) const {
        return drawn_player_.sprite != nullptr &&
               collides(*drawn_player_.sprite, drawn_player_.at, sprite, at);
    }

    // The player's fate. Once he is dead the tick only finishes its picture.

    [[nodiscard]] bool dead() const { return dead_; }
    /// Whether he is alive and in the picture.
    [[nodiscard]] bool player_present() const { return !dead_ && drawn_player_.sprite != nullptr; }
    void kill() { dead_ = true; }
    /// Takes health, and with the last of it his life, unless he has just respawned or been hurt.
    void hurt();
    /// Whether he has just been put on firm ground, where nothing may move him until he presses a key.
    [[nodiscard]] bool rooted() const { return state_.unmoved && !state_.running; }
    /// Moves him with the rope that he holds or is catching, and returns true. If a wall is in the way it
    /// knocks him off instead.
    bool pull_player(Point to);
    /// Call as a tick begins, so that a landing on a guardian is seen however fast the two close.
    void note_heights();
    /// Whether a prize pays. One that pays once a game will not do so again.
    bool claim(Prize prize);
    bool claim_prize_of(const Actor& actor) { return claim(stage_.guardians[actor.guardian].prize); }
    void give(Gift gift);
    void fill_air();
    void set_respawn(Cell cell);
    [[nodiscard]] bool respawns_at(Cell cell) const;
    void add_score(int points);
    /// Takes air, where the room limits it. This alone never kills.
    void drain_air(int amount);
    void start_running();
    void win();

    // Changing the room. It shows from the next tick. Cells that the stage did not make live stay as they
    // are.

    /// Null if the cell cannot change.
    [[nodiscard]] LiveCell* change(Cell cell) {
        const int index = stage_.contains(cell) ? stage_.at(cell).live : -1;
        if (index < 0) return nullptr;
        RoomState& room = state_.room;
        if (!room.changed.test(index)) {
            room.changed.set(index);
            room.live[index] = stage_.live[index].initial;
        }
        return &room.live[index];
    }
    /// Whether filling an area with a tile must wait, because it would put a wall where the player is.
    [[nodiscard]] bool would_wall_in(Area area, TileSymbol symbol) const;
    void wear(Cell cell);
    /// Gives a cell the background's colours and traits.
    void erase(Cell cell);
    void set_tile(Cell cell, TileSymbol symbol);
    void roll(const Strip& strip);

private:
    /// Returns whether the guardian has been landed on, now or earlier, and if so draws what is left of it.
    bool squash(Actor& actor, const Stomp& stomp, Placed placed, const Colours& colours);
    bool draw_guardian(const Sprite& sprite, Point at, const Colours& colours, Mode mode,
                       Colouring colouring);

    const Game& game_;
    const Stage& stage_;
    GameState& state_;
    Canvas* picture_ = nullptr;
    Placed drawn_player_;
    bool dead_ = false;
    /// The cells of each guardian drawn so far. Only the first `drawn_count_` are set: clearing the rest
    /// would cost a tenth of a tick.
    struct Box {
        int left, top, right, bottom;
    };
    std::array<Box, max_actors> drawn_;
    int drawn_count_ = 0;
    /// The y of the player's feet and of each guardian as the tick began. Only `note_heights` sets them.
    int feet_before_;
    std::array<int, max_actors> tops_before_;
};

}  // namespace inkmine
