#include <inkmine/base/printable.hpp>
#include <inkmine/platform/command_line.hpp>
#include <inkmine/platform/error_box.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/commands.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <iostream>

namespace inkmine::app {
namespace {

constexpr const char* world_help = "A world file, or a sample's name";
constexpr const char* room_help = "A room's name or number";

/// Adds a command that calls `run` with its options, and returns those for the caller to bind.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, const char* name, const char* help,
                                           std::function<void(const Options&)> run) {
    auto options = std::make_shared<Options>();
    return {*app.add_subcommand(name, help)->callback([options, run] { run(*options); }), *options};
}

void add_play(CLI::App& app) {
    auto [command, options] = add_command<PlayOptions>(app, "play", "Play a world", play);
    command.add_option("WORLD", options.world, world_help)->required();
    command.add_option("--room", options.room, room_help);
    CLI::Option* record = command.add_option("--record", options.record, "Write the keys to a .tsv file");
    command.add_flag("--force", options.force, "Replace the file if it exists")->needs(record);
    add_view_options(command, options.view);
}

void add_replay(CLI::App& app) {
    auto [command, options] = add_command<ReplayOptions>(app, "replay", "Play recorded keys", replay);
    command.add_option("WORLD", options.world, world_help)->required();
    command.add_option("RECORDING", options.recording, "A recording, route or trace")->required();
    command.add_flag("--trace", options.trace, "Print the state after every tick");
    CLI::Option* gif = command.add_option("--gif", options.gif, "Write an animated GIF");
    command.add_option("--scale", options.scale, "Enlarge the GIF by a whole number (2)")
        ->check(CLI::Range(1, 8))
        ->needs(gif);
    command.add_flag("--force", options.force, "Replace the file even if it is not a GIF")->needs(gif);
    command.add_flag("--watch", options.watch, "Show it in a window");
    add_view_options(command, options.view);
}

void add_demo(CLI::App& app) {
    auto [command, options] =
        add_command<DemoOptions>(app, "demo", "Run a demo of the drawing toolkit", demo);
    CLI::Option* name = command.add_option("NAME", options.name, "Without one, the demos are listed");
    add_run_options(command, options.run);
    for (const char* option : {"--output", "--terminal"}) command.get_option(option)->needs(name);
}

void add_edit(CLI::App& app) {
    auto [command, options] = add_command<EditOptions>(app, "edit", "Open the editor", edit);
    command.add_option("WORLD", options.world,
                       "A world file, which may be new, a sample's name, or a snapshot or tape to import");
}

void add_check(CLI::App& app, int& exit_code) {
    auto [command, options] =
        add_command<CheckOptions>(app, "check", "Find out whether a world can be finished",
                                  [&](const CheckOptions& given) { exit_code = check_world(given); });
    command.add_option("WORLD", options.world, world_help)->required();
    command.add_option("--room", options.room, "Check only this room, by name or number");
    CLI::Option* routes = command.add_option("--routes", options.routes, "Write the route into this folder");
    command.add_flag("--force", options.force, "Replace a file there that is not a route")->needs(routes);
    command.add_option("--seconds", options.seconds, "Give up after this long (30)")
        ->check(CLI::Range(0.0, 1e7).description(""));
    command.add_flag("--json", options.json, "Print the result as JSON");
}

void add_new(CLI::App& app) {
    auto [command, options] =
        add_command<NewOptions>(app, "new", "Write a small playable world to start from", new_world);
    command.add_option("WORLD", options.world, "The file to write, such as mine.world.json")->required();
    command.add_flag("--force", options.force, "Replace the file if it exists");
}

void add_render(CLI::App& app) {
    auto [command, options] =
        add_command<RenderOptions>(app, "render", "Draw a room, a map, a .scr or a .png file", render);
    command.add_option("WORLD", options.input, "A world file, a sample's name, a .scr or a .png file")
        ->required();
    command.add_option("-o,--output", options.output, "The .png or .scr file to write")->required();
    CLI::Option* room = command.add_option("--room", options.room, room_help);
    command.add_flag("--map", options.map, "Draw every room in its place")->excludes(room);
    command.add_flag("--dither", options.dither, "Mix colours when converting a .png file");
    command.add_flag("--force", options.force, "Replace the file even if it is of another kind");
    add_picture_options(command, options.scale, options.border);
}

void add_import(CLI::App& app) {
    auto [command, options] =
        add_command<ImportOptions>(app, "import", "Convert a Manic Miner or Jet Set Willy game", import_file);
    command.add_option("FILE", options.input, "A .sna, .z80 or .szx snapshot, or a .tap or .tzx tape")
        ->required();
    command.add_option("-o,--output", options.output, "The world file to write")->required();
    command.add_flag("--force", options.force, "Replace the file if it exists");
}

void add_export(CLI::App& app) {
    auto [command, options] =
        add_command<ExportOptions>(app, "export", "Write a standalone game", export_world);
    command.add_option("WORLD", options.world, world_help)->required();
    command.add_option("-o,--output", options.folder, "A folder: new, empty or an earlier export")
        ->required();
    command.add_flag("--web", options.web, "One web page for any browser, and a zip of it for itch.io");
    command.add_flag("--windows", options.windows, "A Windows program");
    command.add_flag("--linux", options.gnu_linux,
                     "A Linux program. With none of these, it is for this system.");
    command.add_flag("--force", options.force, "Write there even if it holds other files or another game");
}

/// Whether the command line, as far as it has been parsed, asks for a window.
bool wants_window(const CLI::App& app) {
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    const auto given = [&](const char* name) {
        const CLI::Option* option = command.get_option_no_throw(name);
        return option != nullptr && !option->empty();
    };
    if (given("--terminal") || given("--output")) return false;
    const std::string& name = command.get_name();
    return &command == &app || name == "play" || name == "edit" || name == "demo" || given("--watch");
}

int run(int argc, char** argv) {
    CLI::App app{"Plays, edits and checks Miner Willy-style platform games. With no command, opens the menu.",
                 "inkmine"};
    use_plain_help(app);
    app.set_version_flag("--version", "inkmine " INKMINE_VERSION);
    app.require_subcommand(0, 1);
    app.failure_message([](const CLI::App* command, const CLI::Error& error) {
        return printable_lines(CLI::FailureMessage::simple(command, error));
    });
    ViewOptions view;
    add_view_options(app, view);
    add_play(app);
    add_replay(app);
    int exit_code = 0;
    add_check(app, exit_code);
    add_new(app);
    add_import(app);
    add_edit(app);
    add_export(app);
    add_render(app);
    add_demo(app);
    app.add_subcommand("schema", "Print the world file's JSON Schema")->callback([] {
        fmt::print("{}", world_schema());
    });
    // View options before a command would be ignored, so they are refused. Commands have their own.
    for (CLI::App* command : app.get_subcommands({})) {
        for (const char* name : {"--fit", "--crt", "--full-screen", "--terminal"})
            command->excludes(app.get_option(name));
    }
    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) show_menu(view);
    } catch (const CLI::ParseError& error) {
        if (app.exit(error) == 0) return 0;
        if (wants_window(app)) show_error_box_if_unseen("Inkmine", error.what());
        return exit_bad_input;
    } catch (const std::exception& error) {
        if (wants_window(app)) show_error_box_if_unseen("Inkmine", error.what());
        throw;
    }
    return exit_code;
}

}  // namespace
}  // namespace inkmine::app

int main(int argc, char** argv) {
    try {
        return inkmine::with_checked_output([&] { return inkmine::app::run(argc, argv); });
    } catch (const std::exception& error) {
        std::cerr << "inkmine: " << inkmine::printable_lines(error.what()) << '\n';
        return inkmine::exit_bad_input;
    }
}
