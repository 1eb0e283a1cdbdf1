#include <inkmine/platform/application.hpp>

namespace inkmine {

void run_loop(Application& application) {
    const Stopwatch time;
    while (const std::optional<Seconds> due = application.frame(time.elapsed())) {
        if (const Seconds left = *due - time.elapsed(); left > Seconds::zero()) application.sleep(left);
    }
}

}  // namespace inkmine
