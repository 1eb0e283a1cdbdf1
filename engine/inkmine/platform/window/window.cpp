#include <inkmine/base/error.hpp>
#include <inkmine/display/letterbox.hpp>
#include <inkmine/gl/context.hpp>
#include <inkmine/platform/sdl/no_display.hpp>
#include <inkmine/platform/window.hpp>
#include <inkmine/platform/window/window_icon.hpp>
#include <inkmine/platform/window/window_system.hpp>
#include <inkmine/platform/window/window_title.hpp>
#include <inkmine/system/session.hpp>

#include <SDL.h>

#include <array>
#include <cmath>

namespace inkmine {
namespace {

/// With no display, SDL quietly takes a driver that shows nothing, and a game would run unseen for ever.
void require_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* const asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool unseen = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    if (unseen && (asked_for == nullptr || *asked_for == '\0')) {
        fail("{}", no_display_message);
    }
}

[[noreturn]] void fail_for_opengl() {
    fail("OpenGL 3.3 is needed, and the graphics driver does not offer it ({})", SDL_GetError());
}

/// Takes over a string that SDL has allocated.
std::string adopt(char* text) {
    const std::unique_ptr<char, decltype(&SDL_free)> owner{text, SDL_free};
    return text != nullptr ? text : "";
}

Size first_size(const WindowOptions& options, float scale) {
    SDL_Rect desktop{};
    if (options.growth == Growth::none || SDL_GetDisplayUsableBounds(0, &desktop) != 0) return options.size;
    if (options.growth == Growth::whole_multiple)
        return comfortable_size(options.size, {desktop.w, desktop.h});
    const auto side = [scale](int wanted, int available) {
        const auto scaled = static_cast<int>(static_cast<float>(wanted) * scale);
        return std::min(std::max(scaled, available * 7 / 8), available);
    };
    return {side(options.size.width, desktop.w), side(options.size.height, desktop.h)};
}

SDL_Window* create_window(const WindowOptions& options, float scale) {
    if (!options.hidden) require_display();
    // Otherwise some desktops turn off their effects for every window while this one is open.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // This hint, or the environment variable of the same name, asks for OpenGL ES 3.0 in place of OpenGL 3.3.
    const bool es = SDL_GetHintBoolean("INKMINE_OPENGL_ES", SDL_FALSE) == SDL_TRUE;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS,
                        es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);  // macOS insists.
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    Uint32 flags = SDL_WINDOW_OPENGL;
    if (options.hidden) flags |= SDL_WINDOW_HIDDEN;
    if (options.resizable) flags |= SDL_WINDOW_RESIZABLE;
    if (options.hidpi) flags |= SDL_WINDOW_ALLOW_HIGHDPI;
    const Size size = first_size(options, scale);
    SDL_Window* const window =
        SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height, flags);
    if (window == nullptr) fail("cannot open a window with OpenGL 3.3 ({})", SDL_GetError());
    set_window_title(window, options.title);
    if (!window_has_program_icon(window)) set_window_icon(window);
    return window;
}

/// Shortens a window that is taller than the desktop with its title bar, whose size is not known beforehand.
void fit_frame(SDL_Window* window) {
    SDL_Rect desktop{};
    int above = 0, below = 0;
    SDL_PumpEvents();  // On X11 the news of the frame comes as an event.
    Size size;
    SDL_GetWindowSize(window, &size.width, &size.height);
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0 ||
        SDL_GetWindowBordersSize(window, &above, nullptr, &below, nullptr) != 0)
        return;
    if (size.height + above + below <= desktop.h) return;
    SDL_SetWindowSize(window, size.width, desktop.h - above - below);
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, desktop.y + above);
}

}  // namespace

Window::Window(const WindowOptions& options)
    : desktop_scale_{desktop_scale()},
      window_{create_window(options, desktop_scale_.value_or(1)), SDL_DestroyWindow},
      context_{SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext} {
    if (!context_) fail_for_opengl();
    set_text_input(false);  // SDL starts with it on.
    if (options.growth == Growth::most_of_desktop) fit_frame(window_.get());
    gl::load_functions(SDL_GL_GetProcAddress);
    // A driver may refuse. Play keeps its own time, so that does no harm.
    SDL_GL_SetSwapInterval(options.vsync ? 1 : 0);
}

Size Window::size() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

Size Window::drawable_size() const {
    Size size;
    SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
    return size;
}

std::optional<Point> Window::pointer() const {
    if (SDL_GetMouseFocus() != window_.get()) return std::nullopt;
    Point position;
    SDL_GetMouseState(&position.x, &position.y);
    return position;
}

void Window::set_title(const std::string& title) {
    set_window_title(window_.get(), title);
}

bool Window::full_screen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_full_screen(bool full) {
    SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::swap() {
    SDL_GL_SwapWindow(window_.get());
}

float Window::ui_scale() const {
    const int coordinates = size().width, pixels = drawable_size().width;
    if (pixels > coordinates) return static_cast<float>(pixels) / static_cast<float>(coordinates);
    if (const std::optional<float> scale = monitor_scale(window_.get())) return *scale;
    if (desktop_scale_) return *desktop_scale_;
    // The desktop has no setting, so go by the monitor's density. The usual one is 96 dots an inch.
    float density = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_.get()), nullptr, &density, nullptr);
    return std::clamp(std::floor(density / 96 * 2) / 2, 1.0F, 3.0F);
}

void Window::set_size(Size size) {
    SDL_SetWindowSize(window_.get(), size.width, size.height);
}

void Window::set_minimum_size(Size size) {
    SDL_SetWindowMinimumSize(window_.get(), size.width, size.height);
}

void Window::set_cursor(Cursor cursor) {
    if (cursor == cursor_shape_) return;
    constexpr std::array shapes{SDL_SYSTEM_CURSOR_ARROW,  SDL_SYSTEM_CURSOR_IBEAM,
                                SDL_SYSTEM_CURSOR_HAND,   SDL_SYSTEM_CURSOR_SIZEALL,
                                SDL_SYSTEM_CURSOR_SIZEWE, SDL_SYSTEM_CURSOR_SIZENS};
    std::shared_ptr<SDL_Cursor> next{SDL_CreateSystemCursor(shapes[static_cast<int>(cursor)]),
                                     SDL_FreeCursor};
    SDL_SetCursor(next.get());
    cursor_ = std::move(next);
    cursor_shape_ = cursor;
}

void Window::set_text_input(bool on) {
    if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    on ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Window::set_keep_awake(bool awake) {
    awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

std::string clipboard_text() {
    return adopt(SDL_GetClipboardText());
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::filesystem::path settings_folder() {
    // SDL_GetPrefPath takes an empty XDG_DATA_HOME for the root of the disk.
    return os::data_folder("inkmine");
}

}  // namespace inkmine
