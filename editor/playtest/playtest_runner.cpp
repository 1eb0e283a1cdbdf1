#include "editor/playtest/playtest_runner.hpp"

#include <inkmine/game/sounds.hpp>

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

constexpr double rewind_speed = 2;

Input input_of(Buttons buttons) {
    return {buttons.has(Button::left), buttons.has(Button::right), buttons.has(Button::jump)};
}

}  // namespace

PlaytestRunner::PlaytestRunner(Editor& editor, bool endless_lives)
    : editor_{editor}, play_{editor.world(), editor.play_from()}, clock_{ticks_per_second, editor.now()} {
    play_.set_endless_lives(endless_lives);
}

void PlaytestRunner::update(bool suspended) {
    for (const Event& event : editor_.events()) take(event, suspended);
    if (suspended) paused_ = true;

    clock_.set_rate(ticks_per_second * speeds[speed_] * (rewinding_ ? rewind_speed : 1), editor_.now());
    clock_.set_paused(!running(), editor_.now());
    for (int ticks = clock_.take(editor_.now()); ticks > 0; --ticks) {
        if (rewinding_) {
            play_.seek(play_.position() - 1);
        } else {
            const int before = play_.position();
            play_.tick(input_of(controls_.take()));
            if (play_.position() != before)
                editor_.speaker().play(sounds_of(play_.state(), play_.session().event()));
        }
    }
    if (running()) editor_.wake_in(clock_.until_next(editor_.now()));
    if (paused_ || rewinding_ || play_.at_end()) controls_.forget_taps();
    announce_ending();
}

void PlaytestRunner::take(const Event& event, bool suspended) {
    const Buttons pressed = controls_.feed(event);
    if (const auto* up = std::get_if<KeyUp>(&event); up != nullptr && up->key == rewind_key)
        rewinding_ = false;
    if (std::holds_alternative<FocusLost>(event)) {
        paused_ = true;
        rewinding_ = false;
    }
    if (suspended) return;
    if (const auto* down = std::get_if<KeyDown>(&event);
        down != nullptr && down->key == rewind_key && !rewinding_) {
        rewinding_ = true;
        play_.seek(play_.position() - 1);
    }
    if (pressed.has(Button::pause)) toggle_pause();
    if (input_of(pressed) != Input{}) play_.take_over();
}

bool PlaytestRunner::running() const {
    if (rewinding_) return play_.position() > 0;
    return !paused_ && (!play_.at_end() || play_.session().pausing());
}

void PlaytestRunner::announce_ending() {
    if (play_.phase() == announced_) return;
    announced_ = play_.phase();
    if (announced_ == Phase::won) editor_.notify(fmt::format("Game won in {} ticks", play_.position()));
    if (announced_ == Phase::lost) editor_.notify(fmt::format("Game lost after {} ticks", play_.position()));
}

void PlaytestRunner::step() {
    paused_ = true;
    play_.step(input_of(controls_.held()));
}

void PlaytestRunner::seek(int position) {
    paused_ = true;
    play_.seek(position);
}

void PlaytestRunner::restart() {
    paused_ = false;
    play_.restart();
}

}  // namespace inkmine::editor
