#include "app/commands.hpp"
#include "samples/demos.hpp"

#include <fmt/core.h>

namespace inkmine::app {

void demo(const DemoOptions& options) {
    if (!options.name) {
        for (const Demo& listed : all_demos()) fmt::print("{}\n", listed.name);
        return;
    }
    run(make_demo(*options.name), options.run);
}

}  // namespace inkmine::app
