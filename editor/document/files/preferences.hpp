#pragma once
#include <array>
#include <filesystem>

namespace inkmine::editor {

/// The switches of the editor's menus, which last from one run to the next.
struct Preferences {
    bool find_routes = true, muted = false, problems = false;
    bool room_grid = true, cell_types = false, jump_arcs = false, reach = false, camera = false;
    bool art_grid = true, onion_skin = false;
    int interface_percent = 0;  ///< 0 follows the screen.

    // They are only a convenience, so neither of these throws if the file is damaged or cannot be written.

    /// From the settings folder. What is not there has its default.
    [[nodiscard]] static Preferences load(const std::filesystem::path& settings);
    void save(const std::filesystem::path& settings) const;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

inline constexpr std::array interface_percents{100, 125, 150, 200};

}  // namespace inkmine::editor
