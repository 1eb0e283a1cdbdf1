#include "exporter/read_me.hpp"

#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>

#include "player/ui/shown_name.hpp"

#include <fmt/core.h>

namespace inkmine::exporter {
namespace {

/// The text may be printed in a terminal, so it must hold no control codes.
std::string one_line(std::string_view text) {
    std::u32string line = to_characters(text);
    for (char32_t& letter : line) {
        if (is_control(letter)) letter = U' ';
    }
    return std::string{trim(to_utf8(line.substr(0, 200)))};
}

}  // namespace

std::string title_line(const World& world) {
    return one_line(player::shown_name(world.name));
}

std::string read_me(const World& world, std::string_view file_name) {
    const std::string author = one_line(world.author);
    return fmt::format(R"({title}{author}

On Windows, double-click {file}.exe. It needs 64-bit Windows 10 or later, and OpenGL 3.3.

On Linux, double-click {file}, or run this in a terminal:

    ./{file}

If permission is denied, first run: chmod +x {file}
Needs: {system}, and OpenGL 3.3. With --terminal it plays in a terminal, without OpenGL.

The game is the one file for your system, which you may move or rename. If that file is not here,
ask the author for it. Keep LICENCES.txt with the game when you pass it on.

The keys are under Options on the title screen. Alt+Enter fills the screen, F12 takes a screenshot,
and F11 records a GIF. Saved games and options are kept in %APPDATA%\inkmine on Windows, and in
~/.local/share/inkmine on Linux.
)",
                       fmt::arg("title", title_line(world)),
                       fmt::arg("author", author.empty() ? "" : "\nby " + author),
                       fmt::arg("file", file_name), fmt::arg("system", INKMINE_SYSTEM));
}

}  // namespace inkmine::exporter
