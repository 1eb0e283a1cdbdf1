#pragma once
// What the files of this folder share.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <memory>
#include <system_error>

namespace inkmine::os {

struct CloseWin32Handle {
    void operator()(HANDLE handle) const {
        if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
    }
};
using Handle = std::unique_ptr<void, CloseWin32Handle>;

/// Throws the reason why the last call to Windows failed.
[[noreturn]] inline void throw_last_error() {
    throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
}

/// An environment variable that names a folder. Empty if it is not set.
inline std::filesystem::path folder_variable(const wchar_t* name) {
    const wchar_t* const value = _wgetenv(name);
    return value != nullptr ? value : L"";
}

}  // namespace inkmine::os
