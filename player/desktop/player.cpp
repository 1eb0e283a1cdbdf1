#include "player/player.hpp"

#include <inkmine/platform/front_end.hpp>
#include <inkmine/platform/window.hpp>

#include "player/pages/title_page.hpp"
#include "player/ui/page_runner.hpp"
#include "player/ui/shown_name.hpp"

namespace inkmine::player {

void run_game(const World& world, std::string_view origin, const ViewOptions& flags) {
    run_pages(shown_name(world.name), flags, [&](PageStack& stack) {
        stack.open<TitlePage>(std::make_shared<const Game>(world), SaveStore{stack.storage(), origin});
    });
}

void run_pages(const std::string& title, const ViewOptions& flags,
               const std::function<void(PageStack&)>& begin, const std::function<void()>& end) {
    const std::shared_ptr<Storage> storage = folder_storage(settings_folder());
    ViewOptions view = view_of(load_settings(*storage, flags));
    view.terminal = flags.terminal;
    PageRunner runner{title, std::make_unique<FrontEnd>(title, view), storage, flags};
    begin(runner.stack());
    run_loop(runner);
    if (end) end();
}

}  // namespace inkmine::player
