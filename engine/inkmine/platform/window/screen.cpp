#include <inkmine/platform/screen.hpp>

namespace inkmine {
namespace {

bool is_enter(const Keystroke* stroke) {
    return stroke != nullptr && (stroke->key == Key::enter || stroke->key == Key::keypad_enter);
}

}  // namespace

Screen::Screen(const ScreenOptions& options)
    : display_{options.border},
      scaling_{options.scaling},
      crt_{options.crt},
      window_{{.title = options.title,
               .size = options.window_size.value_or(display_.border().frame_size(screen_size)),
               .growth = options.window_size ? Growth::none : Growth::whole_multiple,
               .hidden = options.hidden,
               .vsync = options.vsync,
               .resizable = !options.exact_size,
               .hidpi = !options.exact_size}} {
    if (options.full_screen) window_.set_full_screen(true);
}

Letterbox Screen::letterbox() const {
    return Letterbox::of(display_.border().frame_size(display_.canvas().size()), window_.drawable_size(),
                         scaling_);
}

void Screen::draw(FlashPhase phase) {
    presenter_.draw(renderer_.render(display_, phase), border(), palette(), letterbox(),
                    crt_ ? gl::Look::crt : gl::Look::plain, &display_.scanlines());
}

void Screen::present(FlashPhase phase) {
    draw(phase);
    window_.swap();
}

void Screen::restart_graphics() {
    renderer_ = gl::DisplayRenderer{};
    presenter_ = gl::Presenter{};
}

Image Screen::screenshot(FlashPhase phase) {
    draw(phase);
    return gl::read_window(window_.drawable_size());
}

Image Screen::picture(FlashPhase phase, Framing framing) {
    return display_.needs_gpu() ? renderer_.read(display_, phase, framing)
                                : to_image(display_, phase, framing);
}

Point Screen::pixel_at(Point position) const {
    return letterbox().pixel_under(position, window_.size()) - display_.border().margin();
}

std::optional<Point> Screen::pointer() const {
    const auto position = window_.pointer();
    if (!position) return std::nullopt;
    const Point pixel = pixel_at(*position);
    return display_.canvas().bounds().contains(pixel) ? std::optional{pixel} : std::nullopt;
}

std::optional<Event> Screen::filter(std::optional<Event> event) {
    if (!event) return event;
    if (const auto* down = std::get_if<KeyDown>(&*event); is_enter(down)) {
        if (!down->repeat) {
            enter_taken_ = down->modifiers.alt;
            if (enter_taken_) window_.toggle_full_screen();
        }
    } else if (!is_enter(std::get_if<KeyUp>(&*event))) {
        return event;
    }
    return enter_taken_ ? RedrawNeeded{} : *event;
}

}  // namespace inkmine
