#pragma once
// Converts a Manic Miner or Jet Set Willy game to a world. This library links libspectrum, which is under
// the GPL: see docs/import.md.

#include <inkmine/world/world.hpp>

namespace inkmine {

inline constexpr std::size_t max_import_bytes = std::size_t{4} << 20;

struct Import {
    World world;  ///< Always playable, and saves and loads unchanged.
    /// The first says what was recognised. The rest say what was dropped or repaired, in room order.
    std::vector<std::string> notes;
};

/// Reads a .sna, .z80 or .szx snapshot, or a .tap or .tzx tape. `file_name` tells the formats that have no
/// signature apart, and names the world. Throws an Error with the cause and what to try, but not the file's
/// name, if the bytes hold neither game.
[[nodiscard]] Import import_game(std::string_view bytes, std::string_view file_name);

}  // namespace inkmine
