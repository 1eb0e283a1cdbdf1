// What libFuzzer calls. It leaves options that begin with two dashes to us:
//
//     fuzzer --list                     names the targets
//     fuzzer --target=NAME ARGS         runs one, with libFuzzer's own arguments
//     fuzzer --target=NAME --seed=DIR   writes its seeds into a folder
//     fuzzer --world=FILE               prints the world that an input of the target `world` spells

#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "fuzz/targets/targets.hpp"
#include "fuzz/targets/wild_world.hpp"

#include <fmt/core.h>

namespace inkmine::test {
namespace {

// NOLINTNEXTLINE(*-avoid-non-const-global-variables): libFuzzer passes no context.
const FuzzTarget* chosen = nullptr;

std::optional<std::string_view> option(std::span<char*> arguments, std::string_view prefix) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix)) return argument.substr(prefix.size());
    }
    return {};
}

/// Returns the exit status, or nothing if libFuzzer is to go on.
std::optional<int> obey(std::span<char*> arguments) {
    if (const auto file = option(arguments, "--world=")) {
        fmt::print("{}", world_text(wild_world(read_file(to_path(*file), max_world_bytes))));
        return 0;
    }
    for (const FuzzTarget& target : fuzz_targets()) {
        if (target.name == option(arguments, "--target=")) chosen = &target;
    }
    if (chosen == nullptr) {
        for (const FuzzTarget& target : fuzz_targets()) fmt::print("{}\n", target.name);
        return option(arguments, "--list") ? 0 : 2;
    }
    const auto folder = option(arguments, "--seed=");
    if (!folder) return {};
    int count = 0;
    for (const std::string& seed : chosen->seeds())
        write_file(to_path(*folder) / fmt::format("seed-{}", ++count), seed);
    return 0;
}

}  // namespace
}  // namespace inkmine::test

// NOLINTNEXTLINE(readability-*): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    if (const auto status = inkmine::test::obey({*argv, static_cast<std::size_t>(*argc)})) std::exit(*status);
    return 0;
}

// NOLINTNEXTLINE(readability-*)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    inkmine::test::chosen->run({data, size});
    return 0;
}
