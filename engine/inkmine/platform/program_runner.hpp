#pragma once
#include <inkmine/platform/application.hpp>
#include <inkmine/platform/output.hpp>
#include <inkmine/platform/playback.hpp>
#include <inkmine/platform/speaker.hpp>

namespace inkmine {

/// Runs a Program at its own rate on an Output, and plays its tune. It owns both, so it can outlive the
/// function that made it, provided that `draw` captures its state by value.
class ProgramRunner final : public Application {
public:
    /// Throws an Error if the program cannot run, as Playback does.
    ProgramRunner(Program program, std::unique_ptr<Output> output);

    std::optional<Seconds> frame(Seconds now) override;
    void sleep(Seconds timeout) override { output_->sleep(timeout); }

private:
    void handle(const Event& event);

    Program program_;
    std::unique_ptr<Output> output_;
    Playback playback_;
    std::optional<Speaker> speaker_;  ///< Only for a program that has a tune.
    std::optional<TickClock> clock_;  ///< Starts at the first frame.
};

}  // namespace inkmine
