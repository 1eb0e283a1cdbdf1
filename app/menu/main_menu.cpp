#include "app/menu/main_menu.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/sound/notes.hpp>
#include <inkmine/world/problems.hpp>

#include "app/menu/browser_page.hpp"
#include "app/menu/demo_pages.hpp"
#include "files/recent_files.hpp"
#include "player/pages/options_page.hpp"
#include "player/pages/title_page.hpp"
#include "player/ui/dialog.hpp"
#include "samples/samples.hpp"

namespace inkmine::menu {
namespace {

using namespace player;
namespace fs = std::filesystem;

constexpr std::string_view welcome =
    "Welcome to Inkmine.   "
    "Up and Down choose, Enter or pad A goes in, and Escape or pad B comes back.   "
    "Every one of these games is a world file, made with the editor that you will find just below them.   "
    "Open one up, move a wall, and see how it plays.   "
    "Alt+Enter fills the screen, F12 takes a picture and F11 films a GIF.";

/// Plays once, as the menu opens.
Score jingle() {
    return {.tempo = 150,
            .steps_per_beat = 4,
            .melody = parse_voice(
                "C5 r E5 r G5 r E5 G5 A5 - G5 - E5 - C5 - D5 r F5 r A5 r F5 A5 B5 - G5 - C6 - - -"),
            .bass = parse_voice("C3 - r r G3 - r r F3 - r r A3 - r r D3 - r r F3 - r r G3 - G2 - C3 - - -")};
}

class EditPicker final : public WorldListPage {
public:
    EditPicker(PageStack& stack, std::shared_ptr<WorldList> worlds,
               const std::function<void(const WorldSource&)>& edit, std::function<void()> browse)
        : WorldListPage{
              stack,
              "Choose a world to edit.   A sample opens as a copy, so change whatever you like.   Close the "
              "editor to come back here.",
              std::move(worlds)} {
        list(edit, {{"Another file", std::move(browse), "Look for a world, a snapshot or a tape."},
                    {"Back", [this] { go_back(); }}});
    }

    void draw(Display& display) override {
        WorldListPage::draw(display);
        fill_box(display.canvas(), {0, 28, screen_size.width, 18}, Colour::black);
        draw_heading(display.canvas(), {0, 33, screen_size.width}, "Edit which world?");
    }

private:
    [[nodiscard]] std::string heading() const override { return "Edit"; }
};

}  // namespace

MainMenu::MainMenu(PageStack& stack, MenuState& state)
    : WorldListPage{stack, welcome, std::make_shared<WorldList>(stack.storage())}, state_{state} {}

void MainMenu::show() {
    const bool first = entries().empty();
    first ? stack().speaker().play(jingle(), Looping::once) : stack().speaker().stop();
    const std::string was_selected = first ? "" : current().label;

    std::vector<Entry> others;
    if (!stack().in_terminal()) {
        others.push_back({"Edit a world", [this] { pick_to_edit(); },
                          "Take a world apart in the editor, with mouse and keyboard."});
        others.push_back({"New world", [this] { edit({starter_name}); },
                          "Start a game of your own, from one playable room."});
    }
    others.push_back({"Open a file", [this] { browse([this](const fs::path& file) { offer(file); }); },
                      "Look for a world, a snapshot or a tape."});
    others.push_back({"Demos", [this] { stack().open<DemoList>(); }, "See what else the display can do."});
    others.push_back(
        {"Options", [this] { stack().open<OptionsPage>(); }, "Keys, pad, sound, picture and speed."});
    others.push_back({"Quit", [this] { stack().quit(); }, "Saved games will wait for you."});
    worlds()->refresh();
    list([this](const WorldSource& source) { play(source); }, others);

    // The recent worlds may have changed in number or order.
    const auto same = std::ranges::find(entries(), was_selected, &Entry::label);
    if (current().label != was_selected && same != entries().end())
        select(static_cast<int>(same - entries().begin()));
}

bool MainMenu::intercept(const Event& event) {
    if (const auto* drop = std::get_if<FileDropped>(&event)) offer(drop->path);
    return false;
}

void MainMenu::draw(Display& display) {
    WorldListPage::draw(display);
    draw_loading_stripes(display.border(), age(), stack().settings());
}

void MainMenu::play(const WorldSource& source) {
    std::vector<Entry> answers{{"OK"}};
    try {
        const Opened opened = source.open();
        if (!stack().in_terminal())
            answers.push_back({"Mend it in the editor", [this, source] { edit(source); }});
        if (!opened.origin.path.empty()) RecentFiles{stack().storage()}.add(opened.origin.path);
        require_playable(opened.world);
        stack().open<TitlePage>(std::make_shared<const Game>(opened.world),
                                SaveStore{stack().storage(), source.origin()}, "Menu");
    } catch (const Error& error) {
        stack().open<Dialog>("Cannot play it", sentence(error), std::move(answers));
    }
}

void MainMenu::edit(const WorldSource& source) {
    try {
        state_.to_edit = source.open();
        stack().close(*this);
    } catch (const Error& error) {
        stack().open<Dialog>("Cannot open it", sentence(error));
    }
}

void MainMenu::offer(const fs::path& file) {
    if (stack().in_terminal()) return play({file});
    stack().open<Dialog>(path_text(file.filename()), "",
                         std::vector<Entry>{{"Play it", [this, file] { play({file}); }},
                                            {"Edit it", [this, file] { edit({file}); }},
                                            {"Back"}});
}

void MainMenu::browse(std::function<void(const fs::path&)> chosen) {
    stack().open<BrowserPage>(state_.browsed, std::move(chosen));
}

void MainMenu::pick_to_edit() {
    stack().open<EditPicker>(
        worlds(), [this](const WorldSource& source) { edit(source); },
        [this] { browse([this](const fs::path& file) { edit({file}); }); });
}

}  // namespace inkmine::menu
