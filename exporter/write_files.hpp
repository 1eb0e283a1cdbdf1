#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace inkmine::exporter {

/// A file to be written.
struct ExportFile {
    std::string name, bytes;
    bool executable = false;
};

/// Writes the files into `folder`, which it makes if need be, and removes the files named in `to_remove`.
/// Either all of that happens or none of it. Links are replaced, not followed. Throws a std::system_error or
/// an Error.
void write_files(const std::filesystem::path& folder, const std::vector<ExportFile>& files,
                 const std::vector<std::string>& to_remove);

}  // namespace inkmine::exporter
