#include "samples/demos.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>

namespace inkmine {

namespace demos {
#define INKMINE_DEMO(name) Program name();
#include "demo_list.inc"
#undef INKMINE_DEMO
}  // namespace demos

std::span<const Demo> all_demos() {
    static constexpr std::array list{
#define INKMINE_DEMO(name) Demo{#name, demos::name},
#include "demo_list.inc"
#undef INKMINE_DEMO
    };
    return list;
}

Program make_demo(std::string_view name) {
    std::string names;
    for (const Demo& demo : all_demos()) {
        if (demo.name == name) return demo.make();
        names += fmt::format("{}{}", names.empty() ? "" : ", ", demo.name);
    }
    fail("there is no demo {}; there are: {}", quote(name), names);
}

}  // namespace inkmine
