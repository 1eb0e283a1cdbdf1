#pragma once
// The program's commands, apart from the parsing of their options. Each throws an Error for bad input.

#include <inkmine/platform/options.hpp>

#include <optional>
#include <string>

namespace inkmine::app {

/// What plain `inkmine` does.
void show_menu(const ViewOptions& view);

struct PlayOptions {
    std::string world;
    std::optional<std::string> room, record;
    bool force = false;
    ViewOptions view;
};
void play(const PlayOptions& options);

struct ReplayOptions {
    std::string world, recording;
    std::optional<std::string> gif;
    int scale = 2;
    bool trace = false, watch = false, force = false;
    ViewOptions view;
};
void replay(const ReplayOptions& options);

struct DemoOptions {
    std::optional<std::string> name;
    RunOptions run;
};
void demo(const DemoOptions& options);

struct EditOptions {
    std::optional<std::string> world;
};
void edit(const EditOptions& options);

struct CheckOptions {
    std::string world;
    std::optional<std::string> room, routes;
    double seconds = 30;
    bool json = false, force = false;
};
/// Returns the program's exit code.
[[nodiscard]] int check_world(const CheckOptions& options);

struct NewOptions {
    std::string world;
    bool force = false;
};
void new_world(const NewOptions& options);

struct ImportOptions {
    std::string input, output;
    bool force = false;
};
void import_file(const ImportOptions& options);

struct ExportOptions {
    std::string world, folder;
    bool web = false, windows = false, gnu_linux = false;  ///< With none, it is for this system.
    bool force = false;
};
void export_world(const ExportOptions& options);

struct RenderOptions {
    std::string input, output;
    std::optional<std::string> room;
    int scale = 1;
    BorderWidth border = BorderWidth::none;
    bool map = false, dither = false, force = false;
};
void render(const RenderOptions& options);

}  // namespace inkmine::app
