#include <inkmine/system/executable.hpp>
#include <inkmine/system/session.hpp>
#include <inkmine/system/system.hpp>
#include <inkmine/system/windows/win32.hpp>

#include <shlobj.h>

namespace inkmine::os {

std::filesystem::path own_executable() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
    if (name.empty()) throw_last_error();
    return name;
}

bool started_from_desktop() {
    // Explorer gives a program nowhere to write. A console or a script does.
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
}

void run_detached(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception&) {
        // Had it been another process, its failure would not have been heard of either.
    }
}

std::filesystem::path data_folder(std::string_view program) {
    const std::filesystem::path base = folder_variable(L"APPDATA");
    if (base.empty()) return {};
    std::error_code ignored;
    create_directories(base / program, ignored);
    return is_directory(base / program, ignored) ? base / program : std::filesystem::path{};
}

std::filesystem::path home_folder() {
    return folder_variable(L"USERPROFILE");
}

std::vector<Place> places() {
    std::vector<Place> found;
    // These are often not in the home folder, as when OneDrive has moved them.
    for (const auto& [name, id] : {std::pair{"Desktop", FOLDERID_Desktop},
                                   {"Documents", FOLDERID_Documents},
                                   {"Downloads", FOLDERID_Downloads},
                                   {"Pictures", FOLDERID_Pictures}}) {
        wchar_t* path = nullptr;
        const bool known = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &path));
        const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner{path, CoTaskMemFree};
        if (known) found.push_back({name, path});
    }
    const DWORD drives = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const std::string drive{letter, ':'};
        if ((drives >> (letter - 'A') & 1) != 0) found.push_back({"Drive " + drive, drive + '\\'});
    }
    return found;
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

}  // namespace inkmine::os
