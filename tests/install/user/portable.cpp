// Runs a game and a program for a frame each, with only the libraries that a port to another system would
// link.

#include <inkmine/platform/program_runner.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/pages/title_page.hpp"
#include "player/ui/page_runner.hpp"

using namespace inkmine;

namespace {

bool game_runs(const World& world) {
    const std::shared_ptr<Storage> storage = memory_storage();
    player::PageRunner game{"Game", open_window("Game", {}), storage};
    game.stack().open<player::TitlePage>(std::make_shared<const Game>(world),
                                         player::SaveStore{storage, "user"});
    return game.frame({}).has_value();
}

bool program_runs() {
    ProgramRunner program{{.draw = [](Frame& frame) { frame.canvas.clear(); }}, open_window("Program", {})};
    return program.frame({}).has_value();
}

}  // namespace

int main(int argc, char** argv) {
    return argc == 2 && game_runs(load_world(argv[1])) && program_runs() ? 0 : 1;
}
