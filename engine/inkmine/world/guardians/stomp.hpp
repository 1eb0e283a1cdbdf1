#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

/// Makes a guardian one that is beaten by landing on it.
struct Stomp {
    /// How long the squashed guardian shows.
    static constexpr int ticks = 6;

    std::optional<SpriteRef> squashed;
    int points = 200;

    static void describe(auto&& field) {
        field(&Stomp::squashed,
              {"squashed", "Its pictures as it is squashed. Without them its own is pressed flat."});
        field(&Stomp::points, {"points", "What beating it scores.", {0, 10'000}});
    }
    friend bool operator==(const Stomp&, const Stomp&) = default;
};

namespace common {
inline constexpr Field stomp =
    with_role(FieldRole::copied, {"stomp", "Landing on it beats it. From any other side it still hurts."});
}  // namespace common

}  // namespace inkmine
