#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine::test {

/// The world that any bytes spell. The first four choose a random one, most often such as a person might
/// build. Each further four make one change that a file could hold, usually to an extreme. So a small change
/// to the bytes is a small change to the world, which lets a fuzzer steer.
[[nodiscard]] World wild_world(std::string_view recipe);

/// A recipe with so many changes.
[[nodiscard]] std::string wild_recipe(std::uint64_t seed, int changes);

}  // namespace inkmine::test
