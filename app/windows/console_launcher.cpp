// inkmine.com, which a console finds before inkmine.exe. A console does not wait for a program that has
// windows, so this one runs it, waits, and passes its exit code on.

#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    constexpr int failed = 2;
    std::array<wchar_t, UNICODE_STRING_MAX_CHARS> program{};
    const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
    if (length < 3) return failed;
    std::wmemcpy(&program[length - 3], L"exe", 3);

    // The job ends the program if this one is killed.
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &child) == 0) {
        std::fputs("inkmine: cannot start inkmine.exe, which should be beside inkmine.com\n", stderr);
        return failed;
    }
    AssignProcessToJobObject(job, child.hProcess);
    // The program hears Ctrl+C and the console's closing too, and may want to save first.
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD code = failed;
    GetExitCodeProcess(child.hProcess, &code);
    return static_cast<int>(code);  // Ending closes the handles.
}
