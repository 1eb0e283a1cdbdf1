#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/display/image.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/platform/application.hpp>
#include <inkmine/platform/desktop/message_window.hpp>
#include <inkmine/platform/sdl.hpp>
#include <inkmine/platform/window/window_icon.hpp>
#include <inkmine/platform/window/window_system.hpp>
#include <inkmine/platform/window/window_title.hpp>

#include <SDL.h>

#include <memory>

namespace inkmine {
namespace {

// In the picture's pixels. All are whole cells, so no colours clash.
constexpr int margin = 16, text_width = 384, button_width = 48, button_height = 24;

/// The message broken into lines, and cut short where it would push the button off the screen.
std::string fitted(std::string_view message) {
    constexpr std::size_t most_lines = 20;
    const std::string text = printable_lines(message);
    const std::vector<std::string_view> lines = wrap(text, {.width = text_width});
    std::string shown;
    for (std::size_t line = 0; line < std::min(lines.size(), most_lines); ++line)
        shown.append(line > 0 ? "\n" : "").append(lines[line]);
    return lines.size() > most_lines ? shown + "\n..." : shown;
}

Rect button_in(Size picture) {
    return {(picture.width - button_width) / 2, picture.height - margin - button_height, button_width,
            button_height};
}

Image picture_of(std::string_view text) {
    const TextStyle style{.line_spacing = 4};
    const int text_height = (measure(text, style).height + 7) / 8 * 8;
    Canvas canvas{{text_width + 2 * margin, text_height + button_height + 3 * margin}};
    canvas.clear();
    print(canvas, text, {margin, margin}, {}, style);
    const Rect button = button_in(canvas.size());
    canvas.fill(button, {.ink = Colour::cyan});
    print_in(canvas, "OK", button, {.mode = Mode::mask}, {.align = Align::centre}, VerticalAlign::middle);
    return to_image(canvas);
}

void paint(SDL_Window* window, Image& picture) {
    static_assert(sizeof(Rgb) == 3);
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> source{
        SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), picture.size.width, picture.size.height, 24,
                                           picture.size.width * 3, SDL_PIXELFORMAT_RGB24),
        SDL_FreeSurface};
    if (SDL_BlitScaled(source.get(), nullptr, SDL_GetWindowSurface(window), nullptr) != 0)
        fail("cannot draw a message: {}", SDL_GetError());
    SDL_UpdateWindowSurface(window);
}

bool dismisses(const SDL_Event& event, Rect button, int zoom) {
    if (event.type == SDL_MOUSEBUTTONUP)
        return button.contains(Point{event.button.x / zoom, event.button.y / zoom});
    if (event.type != SDL_KEYDOWN) return event.type == SDL_QUIT;
    const SDL_Keycode key = event.key.keysym.sym;
    return key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_ESCAPE || key == SDLK_SPACE;
}

/// Stands in for SDL's message box on X11, which needs fonts that many X servers lack.
class MessageWindow final : public Application {
public:
    MessageWindow(std::string_view title, std::string_view text)
        : picture_{picture_of(text)}, zoom_{static_cast<int>(2 * desktop_scale().value_or(1))} {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");  // The message may be that OpenGL does not work.
        SDL_StopTextInput();
        window_.reset(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       picture_.size.width * zoom_, picture_.size.height * zoom_, 0));
        if (!window_) fail("cannot open a window: {}", SDL_GetError());
        set_window_title(window_.get(), title);
        set_window_icon(window_.get());
        paint(window_.get(), picture_);
    }

    std::optional<Seconds> frame(Seconds /*now*/) override {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (dismisses(event, button_in(picture_.size), zoom_)) return {};
            if (event.type == SDL_WINDOWEVENT) paint(window_.get(), picture_);
        }
        return Seconds::max();
    }

    /// `frame` never asks to be woken, so there is no timeout to keep.
    void sleep(Seconds /*timeout*/) override {
        if (SDL_WaitEvent(nullptr) == 0) fail("cannot wait for a click: {}", SDL_GetError());
    }

private:
    Image picture_;
    int zoom_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
};

}  // namespace

void show_message_window(std::string_view title, std::string_view message) {
    const SdlSubsystem video{SdlSubsystem::Kind::video};
    const std::string text = fitted(message);
    if (std::string_view{SDL_GetCurrentVideoDriver()} == "x11") {
        MessageWindow window{title, text};
        return run_loop(window);
    }
    if (SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, printable(title).c_str(), text.c_str(), nullptr) != 0)
        fail("cannot show a message: {}", SDL_GetError());
}

}  // namespace inkmine
