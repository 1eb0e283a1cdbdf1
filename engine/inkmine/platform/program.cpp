#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/platform/front_end.hpp>
#include <inkmine/platform/playback.hpp>
#include <inkmine/platform/speaker.hpp>

namespace inkmine {
namespace {

bool is_players_input(const Event& event) {
    return std::holds_alternative<KeyDown>(event) || std::holds_alternative<PadButtonChanged>(event) ||
           std::holds_alternative<PadAxisMoved>(event);
}

void show(const Program& program, const ViewOptions& view) {
    FrontEnd front_end{program.title, view};
    Playback playback{program, front_end.display()};
    const std::function<void(const Event&)> feed = [&](const Event& event) {
        // A program is being played from the first key or pad press until its window loses the focus.
        if (is_players_input(event)) front_end.output().set_keep_awake(true);
        if (std::holds_alternative<FocusLost>(event)) front_end.output().set_keep_awake(false);
        playback.feed(event);
    };
    std::optional<Speaker> speaker;
    if (program.tune.steps() > 0) speaker.emplace().play(program.tune);
    const auto heard = [&] { return speaker ? speaker->position() : TunePosition{}; };
    const Stopwatch time;
    TickClock clock{program.rate, time.elapsed()};
    // Where showing is slow, every frame is still drawn, but only the last of those due is shown.
    for (int due = 1; !playback.finished(); due = clock.take(time.elapsed())) {
        for (int drawn = 0; drawn < due && !playback.finished(); ++drawn)
            playback.step(front_end.pointer(), heard());
        if (due > 0) front_end.present(playback.flash());
        front_end.await_events(clock.until_next(time.elapsed()), feed);
    }
}

}  // namespace

void run(const Program& program, const RunOptions& options) {
    if (!options.output) return show(program, options.view);
    if (!lower_case(*options.output).ends_with(".png"))
        fail("{}: the picture's name must end in .png", *options.output);
    check_output(to_path(*options.output), OutputKind::png, options.force);
    const Image picture = picture_of_frame(program, options.frame, options.border);
    write_file(to_path(*options.output), encode_png(enlarged(picture, options.scale)));
}

}  // namespace inkmine
