#pragma once
#include <inkmine/game/step.hpp>

#include <initializer_list>
#include <string_view>

namespace inkmine::test {

using Drawing = std::initializer_list<std::string_view>;

/// A world with no rooms, and these tiles and sprites:
///
///     .  empty        #  wall            =  platform         ~  crumbling     ^  deadly
///     <  >  conveyors \  /  ramps        o  coin
///     "player" (a solid 10×16), "box" (a solid 16×16), "gem"
[[nodiscard]] World test_world(Preset rules = Preset::modern);

/// Adds a room, large enough for them, whose bottom rows from the left are as drawn. `M` is the cell of the
/// player's feet at the start, and `*` an item.
Room& add_room(World& world, Drawing drawing);

/// A world of one drawn room.
[[nodiscard]] World one_room(Drawing drawing, Preset rules = Preset::modern);

/// Gives `from` an exit to `to`, and `to` one back.
void join(World& world, int from, Edge edge, int to);

inline constexpr std::string_view floor_row = "################################";
inline const SpriteRef box_sprite{"box"}, gem_sprite{"gem"};

inline constexpr Input no_keys{}, go_left{.left = true}, go_right{.right = true}, jump_up{.jump = true},
    jump_left{.left = true, .jump = true}, jump_right{.right = true, .jump = true};

/// A game in progress.
struct Play {
    Game game;
    GameState state;
    Canvas picture;

    explicit Play(const World& world) : game{world}, state{new_game(game)} {}
    Play(Drawing drawing) : Play{one_room(drawing)} {}

    [[nodiscard]] const Player& player() const { return state.player; }
    [[nodiscard]] const Actor& actor(int index = 0) const { return state.room.actors[index]; }
    TickEvent tap(Input input) { return step(game, state, input, picture); }
    /// Holds keys for some ticks, stopping early at the first event, which it returns.
    TickEvent hold(Input input, int ticks);
};

}  // namespace inkmine::test
