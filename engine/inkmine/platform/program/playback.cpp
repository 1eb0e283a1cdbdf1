#include <inkmine/base/error.hpp>
#include <inkmine/platform/playback.hpp>

namespace inkmine {

Playback::Playback(const Program& program, Display& display)
    : program_{program}, frame_{display, display.canvas()} {
    if (!program.draw) fail("the program has no draw function");
    if (!(program.rate >= 1 && program.rate <= 1000))
        fail("the rate must be from 1 to 1000 frames a second, not {}", program.rate);
    if (program.tune.tempo < 1 || program.tune.steps_per_beat < 1)
        fail("the tune's tempo and steps per beat must be above zero");
    keys_.reserve(32);
}

void Playback::feed(const Event& event) {
    const Buttons pressed = controls_.feed(event);
    frame_.pressed.add(pressed);
    if (std::holds_alternative<Quit>(event) || (program_.escape_quits && pressed.has(Button::back))) {
        finished_ = true;
    } else if (const auto* down = std::get_if<KeyDown>(&event); down != nullptr && !down->repeat) {
        keys_.push_back(down->key);
    } else if (const auto* click = std::get_if<PointerButtonChanged>(&event);
               click != nullptr && click->button == PointerButton::left) {
        frame_.pointer_held = click->down;
        frame_.clicked = frame_.clicked || click->down;
    } else if (std::holds_alternative<FocusLost>(event)) {
        frame_.pointer_held = false;
    }
}

void Playback::step(std::optional<Point> pointer, std::optional<TunePosition> heard) {
    frame_.number = next_number_++;
    frame_.time = Seconds{frame_.number / program_.rate};
    frame_.tune =
        heard.value_or(position_in(program_.tune, frame_.seconds() * program_.tune.steps_per_second()));
    frame_.held = controls_.take();
    frame_.keys = keys_;
    frame_.pointer = pointer;
    frame_.display.set_time(frame_.time);
    program_.draw(frame_);
    finished_ = finished_ || frame_.quit;
    frame_.pressed = {};
    frame_.clicked = false;
    keys_.clear();
}

}  // namespace inkmine
