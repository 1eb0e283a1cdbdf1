#pragma once
// Programs as files. Only Linux is catered for; elsewhere these throw an Error that says so.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace inkmine {

/// The running program's file, however it was started, with links followed.
[[nodiscard]] std::filesystem::path own_executable();

/// What a program asks of the system that runs it.
struct SystemNeeds {
    std::vector<std::string> libraries;  ///< Such as "libz.so.1", but not the parts of the C library.
    std::string glibc,
        glibcxx;  ///< The oldest versions that will do, such as "2.34". Empty if it asks for none.
};

/// Reads them from a program's bytes. Throws an Error if those are not a whole program for this system.
[[nodiscard]] SystemNeeds needs_of(std::string_view program);

}  // namespace inkmine
