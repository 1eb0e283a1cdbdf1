// An exported web game: it plays the world that its page holds.

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/platform/browser.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/player.hpp"
#include "runtime/origin.hpp"

int main() {
    using namespace inkmine;
    try {
        const std::string text = browser::page_data();
        if (text.empty()) fail("this page holds no game; `inkmine export --web` makes one");
        const World world = parse_world(text);  // The exporter has looked for problems.
        // One site may hold many games. Those with no author may well share a name, so their place counts
        // too.
        const std::string place = trim(world.author).empty() ? browser::page_path() : "";
        player::run_game(world, place + runtime::origin_of(world));
    } catch (const std::exception& error) {
        browser::show_failure(error.what());
    }
}
