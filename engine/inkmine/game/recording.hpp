#pragma once
#include <inkmine/game/step.hpp>

#include <filesystem>

namespace inkmine {

inline constexpr std::size_t max_recording_bytes = std::size_t{256} << 20;

/// The keys of a game, tick by tick, and where it began. Recordings, routes and traces are all this.
struct Recording {
    std::optional<std::string> room;  ///< A number or a name. Without one, the game's first room.
    std::optional<Start> start;       ///< Without one, the room's own, or else the game's.
    std::vector<Input> keys;

    friend bool operator==(const Recording&, const Recording&) = default;
};

/// Reads tab-separated text: the comments `# room:` and `# start:`, and the column named `keys`. Throws an
/// Error with the line if it cannot.
[[nodiscard]] Recording parse_recording(std::string_view text);
[[nodiscard]] Recording load_recording(const std::filesystem::path& path);
[[nodiscard]] std::string recording_text(const Recording& recording);

/// Letters from `LRJ` in that order, or `-`.
[[nodiscard]] std::string_view keys_text(Input input);

/// The game as it was when the recording began. Throws an Error if the world has no such room or place.
[[nodiscard]] GameState start_of(const Recording& recording, const World& world, const Game& game);

/// A recording, with no keys yet, whose `start_of` is `new_game(game, stage)`.
[[nodiscard]] Recording new_recording(const Game& game, std::optional<int> stage);

}  // namespace inkmine
