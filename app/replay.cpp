#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/formats/gif.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/game/trace.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"
#include "player/pages/play_page.hpp"
#include "player/player.hpp"
#include "player/ui/shown_name.hpp"

#include <span>

namespace inkmine::app {
namespace {

using Keys = std::span<const Input>;

void print_trace(const Game& game, const GameState& start, Keys keys) {
    Tracer tracer{game, start};
    std::string text{trace_header};
    for (const Input input : keys) {
        tracer.step(input, text);
        if (text.size() < 65'536) continue;
        fmt::print("{}", text);
        text.clear();
    }
    fmt::print("{}", text);
}

void print_summary(const Game& game, GameState state, Keys keys) {
    Canvas picture;
    std::size_t deaths = 0, won_at = 0;
    for (std::size_t tick = 1; tick <= keys.size(); ++tick) {
        const TickEvent event = step(game, state, keys[tick - 1], picture);
        if (event == TickEvent::dead) ++deaths;
        if (is_win(event) && won_at == 0) won_at = tick;
    }
    const std::string result = won_at != 0 ? fmt::format("won on tick {}", won_at)
                               : state.phase == Phase::lost
                                   ? "game over"
                                   : fmt::format("in room {}", number_of(game.stage(state).id));
    fmt::print("{}: {}, {} of {}, score {}, {}\n", count_of(keys.size(), "tick"), result,
               game.item_count - state.items_left, count_of(game.item_count, "item"), state.score,
               count_of(deaths, "death"));
}

/// Gives a session its next tick. Returns false, doing nothing, once the keys have run out.
bool play_next(Session& session, Keys& keys) {
    if (session.pausing()) {
        session.tick({});
    } else if (!keys.empty()) {
        session.tick(keys.front());
        keys = keys.subspan(1);
    } else {
        return false;
    }
    return true;
}

std::string make_gif(Session session, Keys keys, int scale) {
    constexpr Seconds tick{1.0 / ticks_per_second};
    Border border{Colour::black, BorderWidth::narrow};
    const Size size = border.frame_size(screen_size);
    GifWriter gif{{size.width * scale, size.height * scale}};
    int ticks = 0;
    do {
        border.fill(session.border());
        gif.add(enlarged(with_border(to_image(session.screen(), flash_phase(tick * ticks++)), border), scale),
                tick);
    } while (play_next(session, keys));
    return std::move(gif).finish();
}

void watch(const Game& game, const GameState& start, Keys keys, const ViewOptions& view) {
    const auto next_keys = [&keys](Input /*held*/) -> std::optional<Input> {
        if (keys.empty()) return {};
        return std::exchange(keys, keys.subspan(1)).front();
    };
    player::run_pages(player::shown_name(game.name), view, [&](player::PageStack& stack) {
        stack.open<player::PlayPage>(std::make_shared<const Game>(game), start,
                                     player::PlaySetup{.replace_input = next_keys});
    });
}

}  // namespace

void replay(const ReplayOptions& options) {
    const World world = open_playable_world(options.world);
    const Game game{world};
    const Recording recording = load_recording(to_path(options.recording));
    const GameState start = naming(options.recording, [&] { return start_of(recording, world, game); });

    if (options.gif) {
        const std::filesystem::path path = to_path(*options.gif);
        protect_world(path, options.world);
        protect_input(path, to_path(options.recording), "the recording");
        check_output(path, OutputKind::gif, options.force);
        write_file(path, make_gif({game, start}, recording.keys, options.scale));
    }
    if (options.trace) {
        print_trace(game, start, recording.keys);
    } else {
        print_summary(game, start, recording.keys);
    }
    if (options.watch || options.view.terminal) watch(game, start, recording.keys, options.view);
}

}  // namespace inkmine::app
