#pragma once
#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace inkmine {

/// Bad input, or a system that cannot do what was asked. The message is written for the user: it names the
/// place and the cause. Our own mistakes are assertions instead.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws an Error with a formatted message.
template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error{fmt::format(format, std::forward<Args>(args)...)};
}

}  // namespace inkmine
