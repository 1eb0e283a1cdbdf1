#include <inkmine/base/error.hpp>

#include "app/commands.hpp"
#include "app/menu/main_menu.hpp"
#include "editor/shell.hpp"
#include "player/player.hpp"
#include "player/ui/dialog.hpp"

namespace inkmine::app {

void show_menu(const ViewOptions& view) {
    menu::MenuState state;
    std::string trouble;
    // There can be only one window, so the menu's closes while the editor's is open.
    for (;;) {
        player::run_pages("Inkmine", view, [&](player::PageStack& stack) {
            stack.open<menu::MainMenu>(state);
            if (!trouble.empty())
                stack.open<player::Dialog>("The editor stopped", std::exchange(trouble, {}));
        });
        if (!state.to_edit) return;
        try {
            editor::Shell shell{*std::exchange(state.to_edit, {})};
            run_loop(shell);
        } catch (const Error& error) {
            trouble = player::sentence(error);
        }
    }
}

}  // namespace inkmine::app
