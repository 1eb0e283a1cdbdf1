#include <inkmine/game/after_move.hpp>
#include <inkmine/game/coins.hpp>
#include <inkmine/game/lifts.hpp>
#include <inkmine/game/respawn.hpp>
#include <inkmine/game/step.hpp>
#include <inkmine/game/triggers.hpp>

namespace inkmine {
namespace {

[[gnu::noinline]] void lose_life(const Game& game, GameState& state) {
    if (--state.lives == 0) {
        state.phase = Phase::lost;
        return;
    }
    state.health = game.health;
    respawn(game, state);
}

/// The parts of a tick, in the order that `play` runs them. For speed, `play` inlines all that it can see but
/// the functions marked `noinline`, which are rare.
class Tick {
public:
    Tick(const Game& game, GameState& state, Canvas& picture)
        : game_{game}, state_{state}, stage_{game.stage(state)}, scene_{game, state, picture} {}

    /// With no input there is no player.
    [[gnu::flatten]] TickEvent play(const Input* input) {
        state_.cues = {};
        if (state_.unmoved && input != nullptr) [[unlikely]] {
            if (*input != Input{}) state_.unmoved = state_.waiting = false;
            if (state_.waiting) return stand_still();
        }
        if (stage_.has_modern_things && input != nullptr) [[unlikely]] {
            if (const std::optional<Arrival> arrival = next_teleport(game_, state_)) {
                take_teleport(game_, state_, *arrival);
                return TickEvent::edge;
            }
            scene_.note_heights();
        }
        move_early_actors(scene_);
        const auto move_any_lifts = [&](bool carrying) {
            if (!stage_.lifts.empty()) [[unlikely]]
                move_lifts(scene_, carrying);
        };
        Move move;
        if (input != nullptr) {
            move_in_play(game_, state_, state_.player, *input, move);
            const AfterMove after =
                after_move(game_, state_.room.stage, state_.player, move, scene_.terrain(),
                           [&](Player& /*player*/) { move_any_lifts(!scene_.rooted()); });
            if (after.arrival) {
                enter_room(game_, state_, *after.arrival);
                return TickEvent::edge;
            }
            if (after.dies) scene_.kill();
        } else {
            move_any_lifts(false);
        }
        scene_.draw_bare_room();
        if (input != nullptr) scene_.draw_player();
        for (int side = 0; side < 2; ++side) {
            if (move.worn[side]) scene_.wear(move.feet + Cell{side, 0});
        }
        for (const Strip& strip : stage_.strips) scene_.roll(strip);
        if (scene_.player_present() && !stage_.triggers.empty()) run_triggers(scene_);
        draw_early_actors(scene_);
        collect_or_draw_items();
        move_and_draw_late_actors(scene_);
        draw_foreground([] {});
        return finish(input);
    }

    void show(ShowPlayer show_player, const std::function<void(Drawn)>& after) {
        scene_.draw_bare_room();
        after(Drawn::room);
        if (show_player == ShowPlayer::yes) scene_.draw_player();
        after(Drawn::player);
        scene_.kill();  // So that nothing is collected.
        const auto after_thing = [&] { after(Drawn::thing); };
        draw_each_actor(Turn::early, after_thing);
        collect_or_draw_items();
        after_thing();
        draw_each_actor(Turn::late, after_thing);
        draw_foreground(after_thing);
    }

private:
    [[gnu::noinline]] TickEvent stand_still() {
        state_.clock = (state_.clock + 1) & tick_mask;
        draw_room(game_, state_, scene_.picture());
        return TickEvent::none;
    }

    void draw_each_actor(Turn turn, auto&& after_each) {
        for (Actor& actor : state_.room.actors_in_use()) {
            if (stage_.guardians[actor.guardian].turn != turn) continue;
            draw_actor(scene_, actor);
            after_each();
        }
    }

    /// Draws what never collides, whatever the rules, since it comes after everything that reads the picture.
    void draw_foreground(auto&& after_each) {
        if (stage_.has_modern_things) [[unlikely]] {
            draw_each_actor(Turn::carrying, after_each);
            for (const StageFixture& entry : stage_.fixtures) {
                const bool fired =
                    entry.trigger != StageFixture::none && state_.room.triggers[entry.trigger] > 0;
                draw_fixture(scene_, entry.fixture, fired);
                after_each();
            }
            collect_or_draw_coins(scene_);
            after_each();
        }
        if (stage_.portal) enter_or_draw(stage_.portal->portal);
        after_each();
    }

    void enter_or_draw(const Portal& portal) {
        const bool open = portal.is_open(state_.room.items_left, state_.items_left);
        in_portal_ = open && scene_.player_present() && state_.player.cell() == portal.cell;
        const Tint tint = portal.colours.tint() + Tint::of({}, {}, {}, open);
        scene_.picture().draw(scene_.animated(portal.sprite), portal.cell.corner(), tint, Mode::overwrite);
    }

    [[gnu::noinline]] TickEvent take_portal() {
        const StagePortal& portal = *stage_.portal;
        if (stage_.air && scene_.claim(portal.air_bonus)) scene_.add_score(state_.room.air);
        // A game whose rooms restart goes round again after it is won.
        if (portal.wins && !game_.rules.rooms_restart) {
            scene_.win();
        } else {
            if (portal.wins) {
                state_.collected = {};
                state_.items_left = game_.item_count;
            }
            begin_at(game_, state_, portal.to, game_.stages[portal.to].player_at_start());
        }
        return portal.wins ? TickEvent::last_portal : TickEvent::portal;
    }

    void collect_or_draw_items() {
        Canvas& picture = scene_.picture();
        const bool by_colour = game_.rules.colour_matters;
        const int cycle = FrameRange{4}.frame(game_.rules.item_ink == ItemInk::own_cycle ? state_.room.ticks
                                                                                         : state_.clock);
        int index = stage_.first_item - 1;
        for (const StageItem& entry : stage_.items) {
            if (state_.collected.test(++index)) continue;
            const bool touched = by_colour ? picture.attribute(entry.box.corner()).ink() == Colour::white
                                           : !intersection(entry.box, state_.player.body().box()).empty();
            if (touched && scene_.player_present()) {
                state_.collected.set(index);
                --state_.items_left;
                --state_.room.items_left;
                state_.respawn.last_item = state_.entrance.last_item = index;
                if (stage_.fateful_items && state_.room.items_left == 0) pass_point_of_no_return(state_);
                scene_.add_score(item_points);
                scene_.cue(Cue::item);
                if (game_.last_item_wins && state_.items_left == 0) scene_.win();
                continue;
            }
            const Sprite& sprite =
                scene_.sheet(entry.item.sprite).frame_at(state_.room.ticks + 2 * entry.item.phase, 2);
            picture.draw(sprite, entry.box.corner(), entry.tints[cycle], Mode::overwrite);
        }
    }

    TickEvent finish(const Input* input) {
        if (in_portal_) return take_portal();
        if (state_.room.actor_count > std::ssize(stage_.guardians)) [[unlikely]]
            scene_.drop_removed_actors();
        if (state_.celebration > 0) {
            const Attribute flash = Attribute::of(Colour::black, colour_number(--state_.celebration));
            scene_.picture().colour(scene_.picture().bounds(), Tint::all(flash));
        }
        state_.clock = (state_.clock + 1) & tick_mask;
        state_.room.ticks = (state_.room.ticks + 1) & tick_mask;
        if (state_.unmoved && stage_.air) [[unlikely]] {
            --state_.room.air;
            scene_.fill_air();
        } else if (--state_.room.air < 0) {
            state_.room.air = 63;
            if (stage_.air) scene_.kill();
        }
        if (state_.running) take_running_step(state_.player);
        if (input == nullptr) return TickEvent::none;

        if (scene_.won()) return TickEvent::win;
        if (game_.rules.time_limit > 0 && state_.clock >= game_.rules.time_limit) {
            state_.lives = 1;
            scene_.kill();
        }
        if (scene_.dead()) {
            lose_life(game_, state_);
            return TickEvent::dead;
        }
        if (state_.grace > 0 && !state_.unmoved) --state_.grace;
        if (state_.respawn.seeking || state_.entrance.seeking) [[unlikely]]
            seek_firm_ground(game_, state_);
        return TickEvent::none;
    }

    /// Counters wrap rather than overflow, after three years of play.
    static constexpr int tick_mask = (1 << 30) - 1;

    const Game& game_;
    GameState& state_;
    const Stage& stage_;
    Scene scene_;
    bool in_portal_ = false;
};

}  // namespace

GameState new_game(const Game& game, std::optional<int> stage, std::optional<Start> start) {
    GameState state;
    state.lives = game.lives;
    state.health = game.health;
    state.items_left = game.item_count;
    const int first = stage.value_or(game.first_stage);
    begin_at(game, state, first,
             player_at(start.value_or(game.stages[first].start), game.stages[first].size()));
    return state;
}

TickEvent step(const Game& game, GameState& state, Input input, Canvas& picture) {
    const bool over = state.phase != Phase::playing;
    return Tick{game, state, picture}.play(over ? nullptr : &input);
}

void step_unattended(const Game& game, GameState& state, Canvas& picture) {
    Tick{game, state, picture}.play(nullptr);
}

void draw_room(const Game& game, const GameState& state, Canvas& picture, ShowPlayer show) {
    draw_room_in_parts(game, state, picture, show, [](Drawn) {});
}

void draw_room_in_parts(const Game& game, const GameState& state, Canvas& picture, ShowPlayer show,
                        const std::function<void(Drawn)>& after) {
    GameState scratch = state;
    Tick{game, scratch, picture}.show(show, after);
}

}  // namespace inkmine
