#include <inkmine/world/world_file.hpp>

#include "player/player.hpp"

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    inkmine::player::run_game(inkmine::load_world(argv[1]), "user");
}
