#pragma once
// What every world that loads must bear. Each trial throws if a promise is broken.

#include <inkmine/game/state.hpp>

#include "support/random.hpp"

#include <stdexcept>

namespace inkmine {
struct Game;
}

namespace inkmine::test {

inline void expect(bool kept, const char* promise) {
    if (!kept) throw std::logic_error{promise};
}

void try_saving(const World& world);
/// Plays on from a state as a person would, with the picture and the sounds, then saves and resumes.
void try_session(const Game& game, const GameState& state, Random& random, int ticks);
void try_playing(const World& world, Random& random);
void try_checking(const World& world, Random& random);
/// Makes edits of every kind, then undoes and redoes each. Returns how many of them changed the world.
int try_editing(const World& world, Random& random, int tries = 6);

/// All of the above. The seed chooses the keys, rooms and edits.
void try_world(const World& world, std::uint64_t seed);

}  // namespace inkmine::test
