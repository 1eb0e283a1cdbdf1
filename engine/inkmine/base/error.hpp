#pragma once
#include <fmt/core.h>

#include <stdexcept>
#include <string_view>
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

/// Returns what `work` does, and puts `place`, such as a file's name, before any Error that it throws.
template <class Work>
decltype(auto) naming(std::string_view place, Work&& work) {
    try {
        return work();
    } catch (const Error& error) {
        fail("{}: {}", place, error.what());
    }
}

}  // namespace inkmine
