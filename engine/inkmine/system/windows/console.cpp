#include <inkmine/system/console.hpp>
#include <inkmine/system/hang_up.hpp>
#include <inkmine/system/windows/win32.hpp>

#include <array>

namespace inkmine::os {
namespace {

/// Static, because a console's handler cannot be passed an object.
std::atomic<bool>& hung_up() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) return FALSE;
    hung_up() = true;
    // This is a thread of its own. Windows ends the program when it returns, or after five seconds.
    Sleep(INFINITE);
    return TRUE;
}

}  // namespace

bool is_terminal(StandardStream stream) {
    constexpr std::array handles{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(handles.at(static_cast<std::size_t>(stream))), &mode) != 0;
}

HangUpGuard::HangUpGuard() : installed_{SetConsoleCtrlHandler(on_console_event, TRUE) != 0} {}

HangUpGuard::~HangUpGuard() {
    if (installed_) SetConsoleCtrlHandler(on_console_event, FALSE);
}

bool HangUpGuard::take_signal() {
    return hung_up().exchange(false);
}

}  // namespace inkmine::os
