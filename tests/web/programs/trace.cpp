// Replays a recording, as `inkmine replay --trace` does. The world, the recording and the trace are all in
// the browser's storage.

#include <inkmine/game/trace.hpp>
#include <inkmine/platform/browser.hpp>
#include <inkmine/world/world_file.hpp>

int main() {
    using namespace inkmine;
    const std::shared_ptr<Storage> storage = browser::local_storage();
    const std::optional<std::string> world_file = storage->read("world", max_world_bytes);
    if (!world_file) return 0;
    const World world = parse_world(*world_file);
    const Game game{world};
    const Recording recording = parse_recording(storage->read("recording", max_world_bytes).value_or(""));
    Tracer tracer{game, start_of(recording, world, game)};
    std::string trace{trace_header};
    for (const Input input : recording.keys) tracer.step(input, trace);
    storage->write("trace", trace);
}
