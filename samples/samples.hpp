#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine {

inline constexpr std::string_view starter_name = "starter";

/// The names of the sample worlds, which are those of their files without the extension. The
/// games come first, in the order for a newcomer to try them, and the starter last.
[[nodiscard]] std::vector<std::string_view> sample_names();

[[nodiscard]] std::optional<World> find_sample(std::string_view name);

/// What a new world begins as: one playable room, and tiles and sprites to build more with.
[[nodiscard]] World starter_world();

}  // namespace inkmine
