#include <inkmine/platform/window/window_icon.hpp>

#include <SDL.h>

#include <array>
#include <memory>
#include <string_view>

namespace inkmine {
namespace {

// clang-format off
/// A drop of ink in a mine cart, as in packaging/inkmine.svg.
constexpr std::array<std::string_view, 16> art{
    " .............. ",
    ".......cc.......",
    "......cccc......",
    ".....cccccc.....",
    ".....cwcccc.....",
    "....cwcccccc....",
    "....cwcccccc....",
    "....cccccccc....",
    ".....cccccc.....",
    "..rrrrrrrrrrrr..",
    "..yyyyyyyyyyyy..",
    "...gggggggggg...",
    "...mmmmmmmmmm...",
    "....ww....ww....",
    "....ww....ww....",
    " .............. "};
// clang-format on

constexpr Uint32 argb(char symbol) {
    switch (symbol) {
        case '.': return 0xFF000050;
        case 'c': return 0xFF00FFFF;
        case 'w': return 0xFFFFFFFF;
        case 'r': return 0xFFFF0000;
        case 'y': return 0xFFFFFF00;
        case 'g': return 0xFF00FF00;
        case 'm': return 0xFFFF00FF;
        default: return 0;
    }
}

}  // namespace

void set_window_icon(SDL_Window* window) {
    // A desktop blurs an icon that it enlarges, so we give it a large one.
    constexpr int cells = art.size(), zoom = 8;
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> icon{
        SDL_CreateRGBSurfaceWithFormat(0, cells * zoom, cells * zoom, 32, SDL_PIXELFORMAT_ARGB8888),
        SDL_FreeSurface};
    if (!icon) return;
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            const SDL_Rect square{column * zoom, row * zoom, zoom, zoom};
            SDL_FillRect(icon.get(), &square, argb(art[row][column]));
        }
    }
    SDL_SetWindowIcon(window, icon.get());
}

}  // namespace inkmine
