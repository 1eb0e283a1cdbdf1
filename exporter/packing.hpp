#pragma once
#include "exporter/write_files.hpp"

#include <string_view>

namespace inkmine::exporter {

[[nodiscard]] std::string base64(std::string_view bytes);
/// In zlib's format, which a browser calls "deflate".
[[nodiscard]] std::string deflated(std::string_view bytes);
/// A zip archive. The same files always give the same bytes.
[[nodiscard]] std::string zipped(const std::vector<ExportFile>& files);

}  // namespace inkmine::exporter
