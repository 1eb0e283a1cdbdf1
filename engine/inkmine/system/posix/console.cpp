#include <inkmine/system/console.hpp>

#include <unistd.h>

#include <array>

namespace inkmine::os {

bool is_terminal(StandardStream stream) {
    constexpr std::array descriptors{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
    return isatty(descriptors.at(static_cast<std::size_t>(stream))) != 0;
}

}  // namespace inkmine::os
