#pragma once
#include <inkmine/import/memory.hpp>

#include <string>
#include <string_view>

namespace inkmine::importer {

/// The advice that ends most refusals.
inline constexpr std::string_view take_a_snapshot =
    "load the game in an emulator and import a snapshot of its title screen";

/// What a snapshot or a tape holds.
struct Contents {
    std::string kind;  ///< Such as "48K snapshot".
    /// What a 48K game might see, the likeliest first. A 128K snapshot gives one for each of its pages.
    std::vector<Memory> memories;
    bool protected_tape = false;  ///< Some blocks could not be given an address.
};

/// Throws an Error if the bytes are in no format that we read, or are cut off or damaged.
[[nodiscard]] Contents read_container(std::string_view bytes, std::string_view file_name);

}  // namespace inkmine::importer
