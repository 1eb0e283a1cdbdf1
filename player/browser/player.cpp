// `run_game`, as it is in a web page.

#include "player/player.hpp"

#include <inkmine/platform/browser.hpp>

#include "player/pages/title_page.hpp"
#include "player/ui/page_runner.hpp"
#include "player/ui/shown_name.hpp"

namespace inkmine::player {

void run_game(const World& world, std::string_view origin, const ViewOptions& flags) {
    run_pages(shown_name(world.name), flags, [&](PageStack& stack) {
        stack.open<TitlePage>(std::make_shared<const Game>(world), SaveStore{stack.storage(), origin})
            .stay_open({"Licences", browser::show_notices});
    });
}

void run_pages(const std::string& title, const ViewOptions& flags,
               const std::function<void(PageStack&)>& begin, const std::function<void()>& /*end*/) {
    const std::shared_ptr<Storage> storage = browser::local_storage();
    const ViewOptions view = view_of(load_settings(*storage, flags));
    PageRunner runner{title, browser::open_page(title, view, browser::UpAndDown::in_menus), storage, flags};
    // A browser lets no page start in full screen.
    if (view.full_screen)
        runner.stack().change_settings([](Settings& settings) { settings.full_screen = false; });
    begin(runner.stack());
    run_loop(runner);
}

}  // namespace inkmine::player
