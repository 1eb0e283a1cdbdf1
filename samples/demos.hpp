#pragma once
#include <inkmine/platform/program.hpp>

#include <span>
#include <string_view>

namespace inkmine {

struct Demo {
    std::string_view name;
    Program (*make)();  ///< Each call gives one that starts from the beginning.
};

/// Every file of samples/demos, in order of name.
[[nodiscard]] std::span<const Demo> all_demos();

/// Throws an Error that lists the demos if there is none of that name.
[[nodiscard]] Program make_demo(std::string_view name);

}  // namespace inkmine
