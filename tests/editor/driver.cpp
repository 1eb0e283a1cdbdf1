#include "editor/driver.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/gl/context.hpp>

#include <SDL.h>

namespace inkmine::test {
namespace {

constexpr Seconds frame_time{1.0 / 60};

editor::ShellOptions for_tests(const editor::ShellOptions& options, const ScratchFolder& settings) {
    return {options.window_size.value_or(Size{1280, 720}), options.scale.value_or(1), true,
            options.settings.value_or(settings.path())};
}

void send_key(Key key, bool down, Modifiers modifiers, char32_t letter) {
    SDL_Event event{.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.scancode = static_cast<SDL_Scancode>(key);
    event.key.keysym.sym =
        letter != 0 ? static_cast<SDL_Keycode>(letter) : SDL_GetKeyFromScancode(event.key.keysym.scancode);
    event.key.keysym.mod =
        static_cast<Uint16>((modifiers.control ? KMOD_LCTRL : 0) | (modifiers.shift ? KMOD_LSHIFT : 0) |
                            (modifiers.alt ? KMOD_LALT : 0));
    SDL_PushEvent(&event);
}

void send_button(Point at, PointerButton button, bool down) {
    SDL_Event event{.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP};
    event.button.button = static_cast<Uint8>(button);
    event.button.x = at.x;
    event.button.y = at.y;
    SDL_PushEvent(&event);
}

}  // namespace

Driver::Driver(World world, const std::filesystem::path& path, const editor::ShellOptions& options)
    : shell_{std::move(world), path, for_tests(options, settings_)} {
    editor().set_find_routes(false);
    settle();
}

void Driver::frame() {
    shell_.update(now_ += frame_time);
}

void Driver::settle() {
    int frames = 0;
    do {
        frame();
        if (++frames > 2000) fail("the editor never stops drawing");
    } while (shell_.next_frame_at() <= now_);
}

int Driver::wait(Seconds duration) {
    const Seconds end = now_ + duration;
    int frames = 0;
    for (; shell_.next_frame_at() <= end && now_ < end; ++frames) {
        now_ = std::max(now_ + Seconds{0.001}, shell_.next_frame_at());
        shell_.update(now_);
    }
    now_ = std::max(now_, end);
    return frames;
}

bool Driver::shows(std::string_view name) const {
    return shell_.widgets().marks.contains(name);
}

Rect Driver::box(std::string_view name) const {
    const auto& marks = shell_.widgets().marks;
    if (const auto found = marks.find(name); found != marks.end()) return found->second;
    std::string shown;
    for (const auto& mark : marks) shown += " " + quote(mark.first);
    fail("{} is not on the screen, which has{}", quote(name), shown);
}

Point Driver::middle(std::string_view name) {
    for (int tries = 0;; ++tries) {
        const Rect widget = box(name), side = box("panel/right");
        const Point point{widget.x + widget.width / 2, widget.y + widget.height / 2};
        const bool in_side_panel = point.x >= side.x || point.x < box("panel/left").right();
        const bool hidden = shell_.widgets().out_of_view.contains(name);
        if (!in_side_panel || !hidden || tries == 60) return point;
        move({point.x, side.y + side.height / 2});
        wheel(point.y < side.y + side.height / 2 ? 1 : -1);
    }
}

Point Driver::at(Cell cell) {
    const Rect whole = box("room");
    return {whole.x + (2 * cell.column + 1) * whole.width / (2 * room().cells.width()),
            whole.y + (2 * cell.row + 1) * whole.height / (2 * room().cells.height())};
}

void Driver::move(Point to) {
    SDL_Event event{.type = SDL_MOUSEMOTION};
    event.motion.x = to.x;
    event.motion.y = to.y;
    SDL_PushEvent(&event);
    pointer_ = to;
    settle();
}

void Driver::press(PointerButton button, bool down) {
    if (down) now_ += Seconds{0.4};  // Or it would make a double click with the one before.
    send_button(pointer_, button, down);
    settle();
}

void Driver::click(Point point, PointerButton button) {
    move(point);
    press(button);
    release(button);
}

void Driver::double_click(Point point) {
    move(point);
    now_ += Seconds{0.4};
    for (const bool down : {true, false, true, false}) send_button(point, PointerButton::left, down);
    settle();
}

void Driver::drag(Point from, Point to, PointerButton button) {
    move(from);
    press(button);
    move(to);
    release(button);
}

void Driver::wheel(int notches_up) {
    SDL_Event event{.type = SDL_MOUSEWHEEL};
    event.wheel.y = notches_up;
    event.wheel.preciseY = static_cast<float>(notches_up);
    SDL_PushEvent(&event);
    settle();
}

void Driver::menu(std::string_view title, std::string_view command) {
    click(fmt::format("menu/{}", title));
    click(fmt::format("menu/{}", command));
}

void Driver::hold(Key key, bool down, Modifiers modifiers, char32_t letter) {
    send_key(key, down, modifiers, letter);
    settle();
}

void Driver::tap(Key key, Modifiers modifiers, char32_t letter) {
    send_key(key, true, modifiers, letter);
    send_key(key, false, {}, letter);
    settle();
}

void Driver::type(std::string_view text) {
    for (const char32_t character : to_characters(text)) {
        SDL_Event event{.type = SDL_TEXTINPUT};
        to_utf8({&character, 1}).copy(event.text.text, 4);
        SDL_PushEvent(&event);
    }
    settle();
}

void Driver::enter(std::string_view name, std::string_view text) {
    click(name);
    control(Key::a);
    if (text.empty()) tap(Key::backspace);
    type(text);
    tap(Key::enter);
}

void Driver::drop(const std::filesystem::path& file) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path_text(file).c_str());  // The receiver frees it.
    SDL_PushEvent(&event);
    settle();
}

void Driver::close_window() {
    SDL_Event event{.type = SDL_QUIT};
    SDL_PushEvent(&event);
    settle();
}

Image Driver::screenshot() {
    shell_.render();
    return gl::read_window(shell_.window().drawable_size());
}

}  // namespace inkmine::test
