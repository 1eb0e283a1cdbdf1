#include <inkmine/base/error.hpp>

#include "app/commands.hpp"
#include "app/menu/main_menu.hpp"
#include "editor/shell.hpp"
#include "player/player.hpp"
#include "player/ui/dialog.hpp"

namespace inkmine::app {

void show_menu(const ViewOptions& view) {
    menu::Visit visit;
    std::string trouble;
    // There can be only one window, so the menu's closes while the editor's is open.
    for (;;) {
        player::run_pages("Inkmine", view, [&](player::PageStack& stack) {
            stack.open<menu::MainMenu>(visit);
            if (!trouble.empty())
                stack.open<player::Dialog>("The editor stopped", std::exchange(trouble, {}));
        });
        if (!visit.to_edit) return;
        try {
            editor::Shell{*std::exchange(visit.to_edit, {})}.run();
        } catch (const Error& error) {
            trouble = player::sentence(error);
        }
    }
}

}  // namespace inkmine::app
