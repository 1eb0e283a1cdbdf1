#pragma once
#include <inkmine/base/geometry.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

namespace inkmine {

/// The part of a guardian that changes in play.
struct Actor {
    static constexpr std::size_t state_size = 16;

    Point at;
    std::int16_t guardian = 0;  ///< What it is, in `Stage::guardians`.
    std::int16_t squashed = 0;  ///< Ticks since it was landed on, counted from 1. See Stomp.
    /// For a lift: the y of the row that it was in when the player last left the ground.
    std::int16_t row_at_take_off = 0;
    /// For a lift: had it stayed in that row, the player would have landed on it safely.
    bool breaks_fall = false;
    bool removed = false;  ///< A spawned actor that goes at the end of this tick.
    /// Holds the `State` of the guardian's kind. Only that kind's behaviour knows what the bytes mean.
    alignas(int) std::array<std::byte, state_size> state_bytes{};

    template <class State>
    [[nodiscard]] static Actor with(Point at, State state) {
        static_assert(sizeof(State) <= state_size);
        static_assert(std::alignment_of_v<State> <= alignof(int));
        static_assert(std::has_unique_object_representations_v<State>,
                      "Padding would make equal states differ");
        Actor actor{at};
        new (actor.state_bytes.data()) State{state};
        return actor;
    }
    /// `State` must be the type that the actor was made `with`.
    template <class State>
    [[nodiscard]] State& state() {
        return *std::launder(reinterpret_cast<State*>(state_bytes.data()));
    }
    template <class State>
    [[nodiscard]] const State& state() const {
        return *std::launder(reinterpret_cast<const State*>(state_bytes.data()));
    }

    friend bool operator==(const Actor&, const Actor&) = default;
};
static_assert(std::has_unique_object_representations_v<Actor>);

}  // namespace inkmine
