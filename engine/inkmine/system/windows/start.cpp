// Runs before `main`, which the linker wraps, and makes it as it is on other systems: the arguments and the
// console are UTF-8, and the standard streams change no bytes.

#include <inkmine/system/system.hpp>
#include <inkmine/system/windows/win32.hpp>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <vector>

namespace inkmine::os {
namespace {

/// A program with windows gets no console, so that none opens behind it. This joins the one that it was
/// started from, if any, and puts its settings back afterwards.
class ParentConsole {
public:
    ParentConsole() {
        const bool had_output = is_open(STD_OUTPUT_HANDLE), had_error = is_open(STD_ERROR_HANDLE);
        const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
        // With nowhere to write, printing would fail, and be reported as an error.
        if (!had_output) std::freopen(attached ? "CONOUT$" : "NUL", "w", stdout);
        if (!had_error && attached) std::freopen("CONOUT$", "w", stderr);
        for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

        code_page_ = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        // A progress line needs the codes that move the cursor.
        if (GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode_) != 0)
            SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ParentConsole(const ParentConsole&) = delete;
    ParentConsole& operator=(const ParentConsole&) = delete;
    ~ParentConsole() {
        std::fflush(nullptr);
        if (code_page_ != 0) SetConsoleOutputCP(code_page_);
        if (mode_ != 0) SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode_);
    }

private:
    static bool is_open(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

    UINT code_page_ = 0;
    DWORD mode_ = 0;
};

std::vector<std::string> utf8_arguments() {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide{CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree};
    std::vector<std::string> arguments;
    arguments.reserve(count);
    for (int index = 0; index < count; ++index) arguments.push_back(utf8_of_path(wide.get()[index]));
    return arguments;
}

}  // namespace
}  // namespace inkmine::os

extern "C" int __real_main(int argc, char** argv);

extern "C" int __wrap_main() {
    const inkmine::os::ParentConsole console;
    std::vector<std::string> arguments = inkmine::os::utf8_arguments();
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) pointers[index] = arguments[index].data();
    return __real_main(static_cast<int>(arguments.size()), pointers.data());
}
