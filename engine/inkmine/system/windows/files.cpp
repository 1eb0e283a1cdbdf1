#include <inkmine/system/system.hpp>
#include <inkmine/system/windows/win32.hpp>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>

namespace inkmine::os {
namespace {

[[noreturn]] void refuse(int cause) {
    throw std::system_error{cause, std::generic_category()};
}

/// Opens a file or a folder only to ask about it.
Handle examine(const std::filesystem::path& path) {
    return Handle{CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr)};
}

}  // namespace

std::filesystem::path path_of_utf8(std::string_view text) {
    const int length = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
    return wide;
}

std::string utf8_of_path(const std::filesystem::path& path) {
    const int length = static_cast<int>(path.native().size()), most_bytes = 3 * length;
    std::string text(most_bytes, '\0');
    text.resize(
        WideCharToMultiByte(CP_UTF8, 0, path.c_str(), length, text.data(), most_bytes, nullptr, nullptr));
    return text;
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    // Windows' own C library does not know "x", and calls a folder forbidden.
    std::string usual = mode;
    if (std::erase(usual, 'x') > 0) {
        const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
        if (descriptor < 0) refuse(errno);
        _close(descriptor);
    }
    std::FILE* const file = _wfopen(path.c_str(), std::wstring{usual.begin(), usual.end()}.c_str());
    if (file != nullptr) return file;
    const int cause = errno;
    std::error_code ignored;
    refuse(is_directory(path, ignored) ? EISDIR : cause);
}

void sync_to_disk(std::FILE* file) {
    if (_commit(_fileno(file)) != 0) refuse(errno);
}

void sync_folder(const std::filesystem::path& /*folder*/) {
    // Windows has no such call. `rename_file` asks for the change to be written through instead.
}

void rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr DWORD pause_milliseconds = 20, tries = 50;
    for (DWORD tried = 1;
         MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tried) {
        const DWORD cause = GetLastError();
        if (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) throw_last_error();
        if (tried == tries) throw std::system_error{ERROR_SHARING_VIOLATION, std::system_category()};
        Sleep(pause_milliseconds);
    }
}

std::filesystem::path follow_links(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return absolute(path);
    const Handle file = examine(path);
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(
        GetFinalPathNameByHandleW(file.get(), name.data(), UNICODE_STRING_MAX_CHARS, FILE_NAME_NORMALIZED));
    if (name.empty()) throw_last_error();
    // It begins with a prefix that std::filesystem does not understand.
    constexpr std::wstring_view network = LR"(\\?\UNC\)", local = LR"(\\?\)";
    return name.starts_with(network) ? LR"(\\)" + name.substr(network.size()) : name.substr(local.size());
}

std::uintmax_t link_count(const std::filesystem::path& path) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileInformationByHandle(examine(path).get(), &facts) == 0) throw_last_error();
    return facts.nNumberOfLinks;
}

void require_write_access(const std::filesystem::path& path) {
    if (_waccess(path.c_str(), W_OK) != 0) refuse(errno);
}

std::FILE* create_file_like(const std::filesystem::path& path, const std::filesystem::path& /*model*/) {
    return open_file(path, "wbx");  // It inherits its folder's permissions, as the model usually did.
}

bool same_owner_and_group(const std::filesystem::path& /*a*/, const std::filesystem::path& /*b*/) {
    return true;  // Who may use a file does not depend on its owner here.
}

std::optional<int> try_lock(const std::filesystem::path& path) {
    // Holding it open and unshared is the lock.
    const HANDLE file =
        CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS, 0, nullptr);
    if (file != INVALID_HANDLE_VALUE) return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), 0);
    if (GetLastError() != ERROR_SHARING_VIOLATION) throw_last_error();
    return {};
}

void unlock(int lock) {
    _close(lock);
}

bool is_hidden(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return path.filename().native().starts_with(L'.') ||
           (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0);
}

}  // namespace inkmine::os
