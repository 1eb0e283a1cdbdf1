#include <inkmine/check/exhaustive.hpp>
#include <inkmine/check/leg.hpp>

#include <unordered_set>
#include <utility>

namespace inkmine::check {
namespace {

/// The states that are possible after some number of ticks, with nothing left out.
class Layer {
public:
    Layer(const Game& game, const Stage& stage)
        : packer_{game},
          first_word_{stage.first_item / 64},
          words_{(stage.first_item % 64 + std::ssize(stage.items) + 63) / 64} {}

    void add(const GameState& state) {
        packer_.clear();
        packer_.save(state);
        std::string bytes{packer_.all()};
        bytes.append(reinterpret_cast<const char*>(&state.flags), sizeof state.flags);
        bytes.append(reinterpret_cast<const char*>(state.collected.words.data() + first_word_), words_ * 8);
        states.insert(std::move(bytes));
    }

    void restore(const std::string& bytes, GameState& state) const {
        const char* next = packer_.unpack(bytes.data(), state);
        std::memcpy(state.flags.words.data(), next, sizeof state.flags);
        std::memcpy(state.collected.words.data() + first_word_, next + sizeof state.flags, words_ * 8);
    }

    std::unordered_set<std::string> states;

private:
    Snapshots packer_;
    std::ptrdiff_t first_word_, words_;
};

}  // namespace

std::optional<int> certain_death(const Game& game, int index, const Limits& limits) {
    constexpr std::size_t most_states = 150'000;
    const Stage& stage = game.stages[index];
    // These kinds follow the clock, which a death does not put back.
    const auto clocked = [](const Guardian& any) {
        return std::holds_alternative<Keeper>(any) || std::holds_alternative<Ornament>(any);
    };
    if (!game.rules.rooms_restart || std::ranges::any_of(stage.guardians, clocked)) return {};

    GameState state = new_game(game, index);
    Canvas picture;
    Layer layer{game, stage};
    layer.add(state);
    std::size_t states = 0;
    int ticks = 0;
    for (; !layer.states.empty(); ++ticks) {
        if ((states += layer.states.size()) > most_states || limits.reached()) return {};
        for (const std::string& bytes : std::exchange(layer.states, {})) {
            layer.restore(bytes, state);
            for (const Input input :
                 std::span{all_inputs}.first(reads_keys(game, state) ? all_inputs.size() : 1)) {
                layer.restore(bytes, state);
                const TickEvent event = step(game, state, input, picture);
                if (event == TickEvent::none) layer.add(state);
                if (event != TickEvent::none && event != TickEvent::dead) return {};
            }
        }
    }
    return ticks;
}

}  // namespace inkmine::check
