#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace inkmine::exporter {

/// A file to be written.
struct Parcel {
    std::string name, bytes;
    bool executable = false;
};

/// Writes the parcels into `folder`, which it makes if need be, and removes the files named in `retired`.
/// Either all of that happens or none of it. Links are replaced, not followed. Throws a std::system_error or
/// an Error.
void deliver(const std::filesystem::path& folder, const std::vector<Parcel>& parcels,
             const std::vector<std::string>& retired);

}  // namespace inkmine::exporter
