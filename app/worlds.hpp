#pragma once
#include <inkmine/game/game.hpp>

#include <filesystem>

namespace inkmine::app {

/// The world that a command-line argument names: a file or, if there is no such file, a sample.
[[nodiscard]] World open_world(const std::string& argument);

/// As `open_world`, but refuses a world that has errors.
[[nodiscard]] World open_playable_world(const std::string& argument);

/// What that world's saved game and high score are kept under.
[[nodiscard]] std::string origin_of(const std::string& argument);

/// The stage for a `--room` option, or nothing if it was not given.
[[nodiscard]] std::optional<int> chosen_stage(const World& world, const Game& game,
                                              const std::optional<std::string>& room);

/// Saves a world that a command has made. It replaces an existing file only with `force`.
void save_new_world(const World& world, const std::filesystem::path& path, bool force);

/// Throws an Error if `output` is the file of the world that `argument` names.
void protect_world(const std::filesystem::path& output, const std::string& argument);

}  // namespace inkmine::app
