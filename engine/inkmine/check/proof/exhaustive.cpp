#include <inkmine/check/proof/exhaustive.hpp>
#include <inkmine/check/route/leg.hpp>

#include <unordered_set>

namespace inkmine::check {
namespace {

/// The states that are possible after some number of ticks, with nothing left out.
class Layer {
public:
    Layer(const Game& game, const Stage& stage, MemoryBudget& memory)
        : states(&memory),
          packer_{game, memory},
          first_word_{stage.first_item / 64},
          words_{(stage.first_item % 64 + std::ssize(stage.items) + 63) / 64} {}

    /// First resets what has no bearing on how long he lives, so that more states are found to be the same.
    void add(GameState& state) {
        state.cues = {};
        state.score = state.coins = state.celebration = 0;
        state.lives = 1;
        state.clock = state.grace > 0 ? state.clock % blink_ticks : 0;
        packer_.clear();
        packer_.save(state);
        std::pmr::string bytes{packer_.all(), states.get_allocator()};
        bytes.append(reinterpret_cast<const char*>(&state.flags), sizeof state.flags);
        bytes.append(reinterpret_cast<const char*>(state.collected.words.data() + first_word_), words_ * 8);
        states.insert(std::move(bytes));
    }

    /// Adds a state at every point of his blinking. He collects nothing while his ink is not white, and the
    /// blinking follows the clock, which may read anything when a life begins.
    void add_at_any_time(GameState& state) {
        for (int clock = 0; clock < blink_ticks; ++clock) {
            state.clock = clock;
            add(state);
        }
    }

    void restore(const std::pmr::string& bytes, GameState& state) const {
        const char* next = packer_.unpack(bytes.data(), state);
        std::memcpy(state.flags.words.data(), next, sizeof state.flags);
        std::memcpy(state.collected.words.data() + first_word_, next + sizeof state.flags, words_ * 8);
    }

    std::pmr::unordered_set<std::pmr::string> states;

private:
    Snapshots packer_;
    std::ptrdiff_t first_word_, words_;
};

void add_entries(Layer& layer, const Game& game, GameState state, Entry entry) {
    if (entry == Entry::new_life) return layer.add(state);
    for (state.health = 1; state.health <= game.health; ++state.health) {
        for (state.grace = 0; state.grace <= recovery_ticks; ++state.grace) layer.add_at_any_time(state);
    }
}

std::optional<int> play_all(const Game& game, int index, Entry entry, const Limits& limits,
                            MemoryBudget& memory) {
    constexpr std::size_t most_states = 150'000;
    GameState state = new_game(game, index);
    Canvas picture;
    Layer layer{game, game.stages[index], memory};
    add_entries(layer, game, state, entry);
    std::size_t played = 0;
    int ticks = 0;
    for (; !layer.states.empty(); ++ticks) {
        decltype(layer.states) present(&memory);
        present.swap(layer.states);
        for (const std::pmr::string& bytes : present) {
            if (++played + layer.states.size() > most_states || (played % 64 == 1 && limits.reached()))
                return {};
            layer.restore(bytes, state);
            const bool was_blinking = state.grace > 0;
            for (const Input input :
                 std::span{all_inputs}.first(reads_keys(game, state) ? all_inputs.size() : 1)) {
                layer.restore(bytes, state);
                const TickEvent event = step(game, state, input, picture);
                if (event == TickEvent::dead) continue;
                if (event != TickEvent::none) return {};
                if (state.grace > 0 && !was_blinking) {
                    layer.add_at_any_time(state);
                } else {
                    layer.add(state);
                }
            }
        }
    }
    return ticks;
}

}  // namespace

bool entries_differ(const Game& game, int index) {
    return game.health > 1 && std::ranges::any_of(game.stages, [&](const Stage& other) {
               return other.portal && !other.portal->wins && other.portal->to == index;
           });
}

std::optional<int> certain_death(const Game& game, int index, Entry entry, const Limits& limits,
                                 MemoryBudget& memory) {
    // A death does not put the clock back, so such a guardian could make a later life differ from the first.
    const auto follows_clock = [](const StageGuardian& guardian) { return guardian.abilities.follows_clock; };
    if (!game.rules.rooms_restart || std::ranges::any_of(game.stages[index].guardians, follows_clock))
        return {};
    try {
        return play_all(game, index, entry, limits, memory);
    } catch (const std::bad_alloc&) {
        return {};  // There are too many games after all, but the search for a route can go on.
    }
}

}  // namespace inkmine::check
