#pragma once
// The files of `check --routes`. A route is a recording, so its first line marks it as the checker's own.
// Only such a file, unedited, is replaced or removed without --force.

#include <inkmine/game/recording.hpp>

#include <filesystem>

namespace inkmine::app {

/// Throws an Error if the file cannot be written, or holds something else and `force` is not given.
void write_route(const std::filesystem::path& path, const World& world, const Recording& route, bool force);

/// For a check that found no route: removes the one that an earlier check wrote, and says so on standard
/// error. It stays if it was found for this very world, unless the world is now known to be `impossible`.
void remove_stale_route(const std::filesystem::path& path, const World& world, bool impossible);

}  // namespace inkmine::app
