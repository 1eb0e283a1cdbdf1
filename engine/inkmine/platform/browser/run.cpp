// `run_loop` and `run`, as they are in a web page.

#include <inkmine/base/error.hpp>
#include <inkmine/platform/browser.hpp>
#include <inkmine/platform/browser/bridge.hpp>
#include <inkmine/platform/program_runner.hpp>

namespace inkmine {
namespace {

double page_frame(void* application, double now) {
    constexpr double ended = -1;
    try {
        const std::optional<Seconds> due = static_cast<Application*>(application)->frame(Seconds{now});
        return due ? std::max(0.0, due->count() - now) : ended;
    } catch (const std::exception& error) {
        browser::show_failure(error.what());
        return ended;
    }
}

}  // namespace

void run_loop(Application& application) {
    page_run(page_frame, &application);
    // The browser draws nothing until `main` has stopped, but the application, and whatever it refers to, may
    // be on the stack. Returning or throwing would destroy them. A trap stops `main` and leaves its stack as
    // it is, and the page expects this one.
    __builtin_trap();
}

void run(const Program& program, const RunOptions& options) {
    if (options.output) fail("a web page cannot write a picture to a file");
    Program shown = program;
    if (program.draw) shown.draw = std::cref(program.draw);
    shown.escape_quits = false;  // There is nowhere to quit to.
    ProgramRunner runner{std::move(shown),
                         browser::open_page(program.title, options.view, browser::UpAndDown::always)};
    run_loop(runner);
}

int run(int /*argc*/, char** /*argv*/, const Program& program) noexcept {
    try {
        run(program, {});
    } catch (const std::exception& error) {
        browser::show_failure(error.what());
    }
    return 2;
}

}  // namespace inkmine
