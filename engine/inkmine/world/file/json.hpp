#pragma once
#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace inkmine::file {

inline constexpr int max_nesting = 32;
inline constexpr int max_values = 8'000'000;

/// Parses JSON. Throws an Error with the line for bad syntax or encoding, for a key given twice (one of the
/// two would be lost), and as soon as a limit is passed.
[[nodiscard]] nlohmann::json parse_json(std::string_view text);

/// `text` as a JSON string, in its quotes.
[[nodiscard]] std::string json_string(std::string_view text);

}  // namespace inkmine::file
