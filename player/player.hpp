#pragma once
// The way in. This is a whole game, with a title screen, options, a saved game and a high score:
//
//     int main() { inkmine::player::run_game(inkmine::load_world("mine.world.json"), "mine"); }

#include <inkmine/platform/options.hpp>
#include <inkmine/world/world.hpp>

#include <functional>

namespace inkmine::player {

class PageStack;

/// Shows a world's title screen, and returns when the player quits. `origin` says whose saved game and high
/// score to use: a name or a file's full path, which should not change when the world is edited.
void run_game(const World& world, std::string_view origin, const ViewOptions& flags = {});

/// Opens a window or the terminal with the user's settings, lets `begin` open a page, and returns when the
/// last has closed. Throws an Error if there is nowhere to show them.
/// `end` is called before the window closes, so that Ctrl+C cannot interrupt it.
void run_pages(const std::string& title, const ViewOptions& flags,
               const std::function<void(PageStack&)>& begin, const std::function<void()>& end = {});

}  // namespace inkmine::player
