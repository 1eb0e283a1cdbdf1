#pragma once
// libspectrum trusts some of the lengths in a file, and does not say how long a page turned out to be. So
// each function here checks a file's framing first, throwing an Error if it is cut off or damaged, and
// returns the same file without the parts that an import does not use.

#include <string>
#include <string_view>

namespace inkmine::importer {

[[noreturn]] void fail_cut_off();
[[noreturn]] void fail_damaged(std::string_view cause);

[[nodiscard]] bool has_sna_size(std::string_view file);

[[nodiscard]] std::string checked_sna(std::string_view file);
[[nodiscard]] std::string checked_z80(std::string_view file);
[[nodiscard]] std::string checked_szx(std::string_view file);
[[nodiscard]] std::string checked_tap(std::string_view file);
[[nodiscard]] std::string checked_tzx(std::string_view file);

}  // namespace inkmine::importer
