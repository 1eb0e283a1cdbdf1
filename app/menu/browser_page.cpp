#include "app/menu/browser_page.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/system/system.hpp>

#include "files/folder_listing.hpp"
#include "files/opening.hpp"

namespace inkmine::menu {
namespace {

using namespace player;
namespace fs = std::filesystem;

/// The last `most` characters of a path, since its end says more than its beginning.
std::string tail_of(const fs::path& folder, std::size_t most) {
    const std::u32string whole = to_characters(short_path_text(folder));
    return whole.size() <= most ? to_utf8(whole) : ".." + to_utf8(whole.substr(whole.size() - most + 2));
}

}  // namespace

BrowserPage::BrowserPage(PageStack& stack, fs::path& folder, std::function<void(const fs::path&)> chosen)
    : MenuPage{stack}, folder_{folder}, chosen_{std::move(chosen)} {
    set_layout({{4, 26, 245, 140}, 10});
    enter(nearest_folder(folder));
}

Entry BrowserPage::entry_for(const std::string& name, bool is_folder) {
    const fs::path path = folder_ / to_path(name);
    if (is_folder) return {name + "/", [this, path] { enter(path); }, "", Colour::cyan};
    return {name, [this, path] {
                stack().close(*this);
                chosen_(path);
            }};
}

void BrowserPage::enter(const fs::path& folder) {
    folder_ = folder;
    std::vector<Entry> list{{"Up a folder", [this] { go_up(); }, "", Colour::green},
                            {"Home folder", [this] { enter(home_folder()); }, "", Colour::green}};
    // The drives and the user's folders are offered at the two ends of a search.
    if (!folder_.has_relative_path() || folder_ == home_folder()) {
        for (const os::Place& place : os::places())
            list.push_back({place.name, [this, path = place.folder] { enter(path); }, "", Colour::green});
    }
    shortcuts_ = static_cast<int>(list.size());
    try {
        const std::vector<FolderEntry> found = list_folder(folder, openable_extensions());
        for (const FolderEntry& each : found) list.push_back(entry_for(each.name, each.folder));
        remark_ = found.empty() || found.back().folder ? "There are no worlds in this folder." : "";
    } catch (const Error& error) {
        remark_ = error.what();
    }
    const int first = std::ssize(list) > shortcuts_ ? shortcuts_ : 0;
    set_entries(std::move(list));
    select(0);  // So that the top of the list shows.
    select(first);
}

void BrowserPage::go_up() {
    enter(fs::path{folder_.parent_path()});
    select(0);
}

bool BrowserPage::intercept(const Event& event) {
    const auto* down = std::get_if<KeyDown>(&event);
    if (down == nullptr || down->letter <= U' ') return false;
    const std::string initial = to_utf8({&down->letter, 1});
    const int count = static_cast<int>(entries().size());
    for (int step = 1; step <= count; ++step) {
        const int index = (selected() + step) % count;
        if (index < shortcuts_ || !lower_case(entries()[index].label).starts_with(initial)) continue;
        select(index);
        break;
    }
    return true;
}

void BrowserPage::draw(Display& display) {
    clear_page(display);
    Canvas& canvas = display.canvas();
    draw_heading(canvas, {0, 0, screen_size.width}, heading());
    write(canvas, tail_of(folder_, 61), {6, 16, 248}, Colour::yellow, Align::left, tiny_font());
    draw_entries(canvas);
    write_block(canvas, remark_, {4, 170, 248, 14}, Colour::magenta, Align::centre);
    write_hint(canvas, "Type a letter to find a name   Esc or pad B goes back");
}

}  // namespace inkmine::menu
