#include "editor/tunes/open_tune.hpp"

#include <inkmine/base/error.hpp>

#include <utility>

namespace inkmine::editor {

void OpenTune::refresh() {
    const World& world = editor_.world();
    if (std::exchange(world_serial_, editor_.world_serial()) != editor_.world_serial()) choose(0);
    if (world.tunes.size() != count_) {
        // Tunes have come or gone, perhaps by an undo, so this one may have moved.
        if (const Tune* same = world.find_tune(name_)) {
            index_ = static_cast<int>(same - world.tunes.data());
        } else {
            choose(std::min(index_, std::max(0, static_cast<int>(world.tunes.size()) - 1)));
        }
    }
    if (exists() && revision_ != editor_.document().revision()) read();

    const TunePosition position = editor_.speaker().position();
    playhead_ = position.playing ? std::optional{position.step} : std::nullopt;
    if (playhead_) editor_.wake_in(Seconds{1.0 / 30});
}

void OpenTune::choose(int index) {
    index_ = index;
    ++serial_;
    score_ = {};
    cursor_ = 0;
    name_.clear();
    count_ = editor_.world().tunes.size();
    playhead_.reset();
    editor_.stop_sound();
    if (exists()) read();
}

void OpenTune::read() {
    revision_ = editor_.document().revision();
    count_ = editor_.world().tunes.size();
    name_ = tune().name;
    score_.tempo = tune().tempo;
    score_.steps_per_beat = tune().steps_per_beat;
    bar_ = bar_length(tune());
    for (std::size_t i = 0; i < staves.size(); ++i) {
        try {
            score_.*staves[i].voice = parse_voice(tune().*staves[i].lines);
            faults_[i].clear();
        } catch (const Error& error) {
            faults_[i] = error.what();
        }
    }
    if (cursor_ >= score_.steps()) cursor_ = 0;
    if (editor_.speaker().position().playing) editor_.speaker().revise(score_);
}

EditBody OpenTune::edit_of(std::function<void(Tune&)> change) const {
    return [index = index_, change = std::move(change)](Edit& edit) { change(change_tune(edit, index)); };
}

void OpenTune::submit(std::string label, std::function<void(Tune&)> change) {
    editor_.submit(std::move(label), edit_of(std::move(change)));
}

void OpenTune::submit_gesture(std::string label, std::function<void(Tune&)> change) {
    editor_.submit_gesture(std::move(label), edit_of(std::move(change)));
}

void OpenTune::toggle_playing() {
    editor_.speaker().play(playhead_ ? Score{} : score_, Looping::forever, cursor_);
}

void OpenTune::set_cursor(int step) {
    cursor_ = std::clamp(step, 0, std::max(0, score_.steps() - 1));
    if (playhead_) editor_.speaker().play(score_, Looping::forever, cursor_);
}

void OpenTune::sound(int pitch) {
    editor_.speaker().stop_effects();
    editor_.speaker().play(Effect{beep(pitch, 120, 0.75), chime(pitch, 160, 0.75)});
}

}  // namespace inkmine::editor
