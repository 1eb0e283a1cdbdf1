#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/platform/front_end.hpp>
#include <inkmine/platform/offscreen.hpp>
#include <inkmine/platform/program_runner.hpp>

namespace inkmine {
namespace {

void show(const Program& program, const ViewOptions& view) {
    // The caller's program outlasts the loop, so its own `draw` is called, and not a copy with other state.
    Program borrowed = program;
    if (program.draw) borrowed.draw = std::cref(program.draw);
    ProgramRunner runner{std::move(borrowed), std::make_unique<FrontEnd>(program.title, view)};
    run_loop(runner);
}

}  // namespace

Image picture_of_frame(const Program& program, int number, BorderWidth border) {
    Display display;
    Playback playback{program, display};
    for (int left = number; left >= 0 && !playback.finished(); --left) playback.step();
    display.border().set_width(border);
    return Offscreen{}.picture(display, playback.flash());
}

void run(const Program& program, const RunOptions& options) {
    if (!options.output) return show(program, options.view);
    if (!lower_case(*options.output).ends_with(".png"))
        fail("{}: the picture's name must end in .png", *options.output);
    check_output(to_path(*options.output), OutputKind::png, options.force);
    const Image picture = picture_of_frame(program, options.frame, options.border);
    write_file(to_path(*options.output), encode_png(enlarged(picture, options.scale)));
}

}  // namespace inkmine
