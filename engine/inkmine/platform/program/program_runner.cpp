#include <inkmine/platform/program_runner.hpp>

namespace inkmine {
namespace {

bool is_players_input(const Event& event) {
    return std::holds_alternative<KeyDown>(event) || std::holds_alternative<PadButtonChanged>(event) ||
           std::holds_alternative<PadAxisMoved>(event) || std::holds_alternative<TouchButtonChanged>(event);
}

}  // namespace

ProgramRunner::ProgramRunner(Program program, std::unique_ptr<Output> output)
    : program_{std::move(program)}, output_{std::move(output)}, playback_{program_, output_->display()} {
    if (program_.tune.steps() > 0) speaker_.emplace(Speaker::Opening::on_update).play(program_.tune);
}

void ProgramRunner::handle(const Event& event) {
    // The screen saver is held off from the first key or pad press until the window loses the focus.
    if (is_players_input(event)) output_->set_keep_awake(true);
    if (std::holds_alternative<FocusLost>(event)) output_->set_keep_awake(false);
    playback_.feed(event);
}

std::optional<Seconds> ProgramRunner::frame(Seconds now) {
    output_->take_events([this](const Event& event) { handle(event); });
    if (playback_.finished()) return {};

    const int due = clock_ ? clock_->take(now) : 1;
    if (!clock_) clock_.emplace(program_.rate, now);
    // When several frames are due, all are drawn but only the last is shown.
    for (int drawn = 0; drawn < due && !playback_.finished(); ++drawn)
        playback_.step(output_->pointer(), speaker_ ? speaker_->position() : TunePosition{});
    if (due > 0) output_->present(playback_.flash());
    if (playback_.finished()) return {};

    if (speaker_) speaker_->update();
    output_->set_sounding(speaker_.has_value());
    return now + clock_->until_next(now);
}

}  // namespace inkmine
