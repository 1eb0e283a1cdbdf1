#pragma once
#include <inkmine/platform/clock.hpp>

#include <optional>

namespace inkmine {

/// Something that runs one frame at a time: a program, a game's pages or the editor. It has no loop of its
/// own, so it can be driven by `run_loop`, by a browser's animation frames, or by a test with made-up time.
class Application {
public:
    Application() = default;
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    virtual ~Application() = default;

    /// Handles the input that is waiting, catches up with `now` and shows the result. It never sleeps, and
    /// may be called sooner than it asked. `now` counts from the first frame, and never runs backwards.
    ///
    /// Returns the time of the next frame if no input comes first, which is Seconds::max() if only input can
    /// change anything. Returns nothing once the application has ended.
    virtual std::optional<Seconds> frame(Seconds now) = 0;

    /// Sleeps until there is input for `frame` or `timeout` has passed. It may return sooner. Only a driver
    /// that can block calls this.
    virtual void sleep(Seconds timeout) = 0;
};

/// Runs frames by the real clock, sleeping between them, until the application ends. In a web page it never
/// returns, and the caller's variables live on.
void run_loop(Application& application);

}  // namespace inkmine
