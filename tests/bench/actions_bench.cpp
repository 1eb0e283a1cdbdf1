// How long each of the editor's actions keeps the author waiting, and how that grows. Linux only.
//
// A figure is the main thread's CPU time for the longest frame that an action causes, with its problem checks
// and thumbnails but without rendering. Each action runs once, and "a frame" is the median of nine. Every
// Command that a workspace offers, outside the File and Recent menus, is run and held to the targets. The
// edits run with the list of problems open.
//
// Saving is slow because it also reads the text back, to be sure that the file will open. Autosave and the
// route check only copy the world on the main thread.
#include <inkmine/base/error.hpp>
#include <inkmine/world/world_file.hpp>

#include "editor/document/art/art_library.hpp"
#include "editor/document/rooms/painting.hpp"
#include "editor/document/rooms/reshaping.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/document/tunes.hpp"
#include "editor/shell.hpp"
#include "player/storage/save_store.hpp"
#include "support/folders.hpp"
#include "worlds.hpp"

#include <SDL_events.h>

#include <ctime>

namespace {

using namespace inkmine;
using namespace inkmine::bench;
using namespace inkmine::editor;

/// In milliseconds: for a frame with nothing new, for an action, and for one that reads or writes the file.
constexpr double frame_limit = 16, action_limit = 100, file_limit = 1000;

constexpr std::array<std::pair<Tab, const char*>, 5> tabs{{{Tab::room, "Room"},
                                                           {Tab::art, "Art"},
                                                           {Tab::map, "Map"},
                                                           {Tab::tunes, "Tunes"},
                                                           {Tab::playtest, "Playtest"}}};

/// The CPU time of this thread alone. Work on other threads does not keep the author waiting.
double cpu_milliseconds(auto&& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double before = now();
    work();
    return now() - before;
}

/// The real editor in a hidden window, with a clock that the benchmark turns.
class Rig {
public:
    Rig(const std::filesystem::path& file, const test::ScratchFolder& settings)
        : shell_{open_file(file), {Size{1280, 720}, 1, true, settings.path()}} {
        editor().set_find_routes(false);
        settle();
    }

    [[nodiscard]] Editor& editor() { return shell_.editor(); }

    double frame() {
        return cpu_milliseconds([&] { shell_.update(now_ += Seconds{0.001}); });
    }

    /// Carries out what has been submitted, and whatever falls due after `wait`. Returns the longest
    /// frame.
    double settle(Seconds wait = Seconds{0.3}) {
        const double first = catch_up();
        now_ += wait;
        return std::max(first, catch_up());
    }

    /// Nothing if the workspace does not offer the command now.
    std::optional<double> run(std::string_view name) {
        const auto command = std::ranges::find(editor().commands(), name, &Command::name);
        if (command == editor().commands().end() || !command->enabled) return {};
        editor().run(*command);
        return settle();
    }

    double show(Tab tab) {
        editor().later([this, tab](Document&) { editor().show(tab); });
        return settle();
    }

    /// Leaves any dialog or mode, and undoes everything. Returns the longest frame of the undoing.
    double restore() {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            SDL_Event event{.type = type};
            event.key.keysym = {.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE};
            SDL_PushEvent(&event);
        }
        catch_up();
        editor().set_find_routes(false);
        editor().later([this](Document& document) {
            while (document.undo_label()) document.undo();
            editor().go_to_room(document.world().first_room()->id);
        });
        return catch_up();
    }

private:
    /// Thumbnails and problems are worked out a little in each frame. Those frames cost alike, so a few are
    /// enough.
    double catch_up() {
        double longest = frame();
        for (int frames = 1; frames < 5 && shell_.next_frame_at() <= now_; ++frames)
            longest = std::max(longest, frame());
        return longest;
    }

    Shell shell_;
    Seconds now_{};
};

/// Fills one column of the tables.
class Timer {
public:
    Timer(Table& actions, Table& commands, std::size_t column, const World& world)
        : actions_{actions}, commands_{commands}, column_{column}, rig_{saved(world, file_), folder_} {}

    void time_all() {
        for (const auto& [tab, name] : tabs) time_workspace(tab, name);
        time_room_edits();
        time_map_edits();
        time_art_edits();
        time_tune_edits();
        time_files();
        time_saved_game();
    }

private:
    static const std::filesystem::path& saved(const World& world, const std::filesystem::path& file) {
        save_world(world, file);
        return file;
    }
    [[nodiscard]] Editor& editor() { return rig_.editor(); }
    void add(std::string_view row, double time, double limit = action_limit) {
        actions_.add(row, column_, time, limit);
    }

    void time_workspace(Tab tab, const char* title) {
        add(fmt::format("{}: enter", title), rig_.show(tab));
        std::vector<double> frames(9);
        std::ranges::generate(frames, [&] { return rig_.frame(); });
        add(fmt::format("{}: a frame", title), median(frames), frame_limit);
        for (const Command& command : Commands{editor().commands()}) {
            // These replace the world or leave the workspace, and have rows of their own.
            if (command.menu == Menu::file || command.menu == Menu::recent ||
                command.name.starts_with("tab/"))
                continue;
            time_command(tab, title, command.name);
        }
    }

    /// If it is not on offer, it is tried with all cells selected, and then with a thing.
    void time_command(Tab tab, const char* title, const std::string& name) {
        std::optional<double> time = rig_.run(name);
        if (!time && rig_.run("edit/select-all")) time = rig_.run(name);
        if (!time && tab == Tab::room) {
            editor().select({Thing::Kind::guardian, 0});
            rig_.frame();
            time = rig_.run(name);
        }
        if (time) {
            commands_.add(fmt::format("{}: {}", title, name), column_, *time, action_limit);
            add(fmt::format("{}: the slowest command", title), *time);
        }
        if (tab == Tab::playtest && editor().tab() == tab) return;
        add("Undo, the slowest", rig_.restore());
        if (editor().tab() != tab) rig_.show(tab);
    }

    void time_edit(std::string_view row, EditBody body) {
        editor().submit("edit", std::move(body));
        add(row, rig_.settle());
        if (!editor().document().undo_label()) fail("{} changed nothing: {}", row, editor().message().text);
        add("Undo, the slowest", rig_.run("edit/undo").value());
        add("Redo, the slowest", rig_.run("edit/redo").value());
        rig_.restore();
    }

    void time_room_edits() {
        rig_.show(Tab::room);
        rig_.run("view/problems");
        const RoomId id = editor().room_id();
        const Block unknown{symbol(U'¿')};
        time_edit("Paint a cell", [=](Edit& edit) { edit.room(id).cells[{3, 3}] = unknown; });
        time_edit("Flood fill", [=](Edit& edit) {
            paint(edit.room(id), joined_cells(edit.room(id), {3, 3}), unknown);
        });
        time_edit("Move the start", [=](Edit& edit) { edit.room(id).start = Start{{42, 8}}; });
        time_edit("Rename a room", [=](Edit& edit) { edit.room(id).name = "Renamed"; });
        const int growth = editor().room().cells.width() < Grid::max_columns ? 1 : -1;
        time_edit("Resize a room", [=](Edit& edit) { resize_room(edit, id, {{growth, 0, 0, 0}}); });
    }

    void time_map_edits() {
        rig_.show(Tab::map);
        const RoomId id = editor().room_id();
        time_edit("Add a room", [=](Edit& edit) { add_room_at(edit, id, {-50, -50}); });
        time_edit("Move a room", [=](Edit& edit) { move_room(edit, id, {-50, -50}); });
        time_edit("Renumber a room", [=](Edit& edit) { renumber_room(edit, id, RoomId{5000}); });
        time_edit("Delete a room", [=](Edit& edit) { delete_room(edit, id); });
        time_edit("Change a world setting", [](Edit& edit) { edit.field(&World::lives) = 77; });
    }

    void time_art_edits() {
        rig_.show(Tab::art);
        const World& world = editor().world();
        const std::string sprite =
            world.rooms[1].items.empty() ? world.player.name : world.rooms[1].items[0].sprite.name;
        const art::TileRef tile = art::resolve(world, editor().room(), editor().brush()).value();
        time_edit("Draw on a sprite", [=](Edit& edit) {
            Sprite& frame = edit.sprite(sprite).frames[0];
            frame.set_pixel({}, !frame.pixel({}));
        });
        time_edit("Rename a sprite", [=](Edit& edit) { art::rename_sprite(edit, sprite, "renamed"); });
        time_edit("Change a tile", [=](Edit& edit) { art::tile_of(edit, tile).ticks_per_frame = 77; });
        time_edit("Change a tile's symbol",
                  [=](Edit& edit) { art::change_symbol(edit, tile, symbol(U'¿')); });
        time_edit("Delete a tile", [=](Edit& edit) { art::delete_tile(edit, tile); });
    }

    void time_tune_edits() {
        rig_.show(Tab::tunes);
        time_edit("Change a tune", [](Edit& edit) { change_tune(edit, 0).melody[0] += " C4"; });
        time_edit("Rename a tune", [](Edit& edit) { rename_tune(edit, 0, "renamed"); });
        time_edit("Delete a tune", [](Edit& edit) { delete_tune(edit, 0); });
    }

    void time_files() {
        rig_.show(Tab::room);
        editor().submit("edit", [](Edit& edit) { edit.field(&World::author) = "Changed"; });
        add("Autosave", rig_.settle(2 * Autosave::delay));
        editor().set_find_routes(true);
        add("Start the route check", rig_.settle(Seconds{2}));
        editor().set_find_routes(false);
        add("Save", rig_.run("file/save").value(), file_limit);
        add("Open", rig_.run("recent/0").value(), file_limit);
    }

    /// With everything in the world taken, which makes the largest file.
    void time_saved_game() {
        const Game game{editor().world()};
        GameState state = new_game(game);
        state.collected.words.fill(~std::uint64_t{0});
        const player::SaveStore saves{folder_storage(folder_.path()), "timed"};
        add("Player: save a game",
            cpu_milliseconds([&] { saves.save_game(player::SavedGame::of(game, state)); }));
        add("Player: resume it", cpu_milliseconds([&] { state = saves.load_game().resume(game); }));
    }

    Table& actions_;
    Table& commands_;
    std::size_t column_;
    test::ScratchFolder folder_;
    std::filesystem::path file_ = folder_ / "timed.world.json";
    Rig rig_;
};

void measure(Report& report) {
    const std::vector<Subject> all = subjects();
    Table actions{"The longest frame, ms", columns_of(all), 2},
        commands{"Commands that miss", columns_of(all), 2};
    for (std::size_t column = 0; column < all.size(); ++column)
        Timer{actions, commands, column, all[column].make()}.time_all();
    actions.print(report);
    commands.print(report, false);
    fmt::print("{} commands were timed.\n", commands.size());
}

}  // namespace

int main() {
    return run(measure);
}
