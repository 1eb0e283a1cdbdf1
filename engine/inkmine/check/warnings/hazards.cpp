#include <inkmine/check/route/leg.hpp>
#include <inkmine/check/warnings/hazards.hpp>
#include <inkmine/game/respawn.hpp>

#include <fmt/core.h>

namespace inkmine::check {
namespace {

/// Plays the first moments after an arrival for real, with every choice of keys.
class Entrance {
public:
    explicit Entrance(const Game& game) : game_{game} {}

    /// Whether he dies, whatever he does, before he has had half a second on his feet.
    bool kills(int stage, const Player& player) {
        if (stage != fresh_.room.stage || !begun_) fresh_ = new_game(game_, stage);
        begun_ = true;
        GameState state = fresh_;
        state.player = player;
        return !survives(state, 6);
    }

private:
    bool survives(GameState& state, int choices) {
        constexpr int longest_fall = 100;
        for (int tick = 0; tick < longest_fall; ++tick) {
            if (reads_keys(game_, state)) return choices == 0 || any_choice_survives(state, choices);
            if (const TickEvent event = step(game_, state, {}, picture_); event != TickEvent::none)
                return event != TickEvent::dead;
        }
        return true;
    }

    bool any_choice_survives(const GameState& state, int choices) {
        return std::any_of(all_inputs.begin(), all_inputs.begin() + 6, [&](Input input) {
            GameState next = state;
            const TickEvent event = step(game_, next, input, picture_);
            return event == TickEvent::none ? survives(next, input.jump ? 0 : choices - 1)
                                            : event != TickEvent::dead;
        });
    }

    const Game& game_;
    GameState fresh_;
    bool begun_ = false;
    Canvas picture_;
};

class HazardFinder {
public:
    HazardFinder(const World& world, const Survey& survey, std::span<const std::optional<DeadEnd>> dead_ends,
                 const Limits& limits)
        : world_{world},
          survey_{survey},
          game_{survey.game},
          dead_ends_{dead_ends},
          limits_{limits},
          entrance_{game_},
          arrivals_(game_.stages.size(), &survey.memory) {
        for (const Survey::Arrival& arrival : survey.arrivals)
            arrivals_[survey.graph.stage(arrival.node)].push_back(arrival);
    }

    void look_at(int stage) {
        limits_.enforce();
        if (only_for_the_title(survey_, stage)) return;
        if (!survey_.reaches(stage)) return warn(stage, {}, "nobody can reach it");
        look_at_entrances(stage);
        if (const std::optional<DeadEnd>& dead_end = dead_ends_[stage]) warn_of(stage, *dead_end);
    }

    std::vector<Problem> problems;

private:
    void warn(int stage, std::optional<Cell> cell, std::string_view cause) {
        const Room& room = *world_.find_room(game_.stages[stage].id);
        problems.push_back({.severity = Severity::warning,
                            .room = room.id,
                            .cell = cell,
                            .message = fmt::format("{}: {}", room_label(room), cause)});
    }

    void warn_of(int stage, const DeadEnd& dead_end) {
        const Cell cell = survey_.graph.pose(dead_end.node).player().cell() + Cell{0, 1};
        std::string cause =
            fmt::format("there is no way out from cell [{}, {}] but death", cell.column, cell.row);
        std::string_view joint = ", if he comes there before";
        for (const int missed : dead_end.missed) {
            const Target& target = survey_.targets[missed];
            cause += fmt::format("{} {}", std::exchange(joint, " and"), label(target));
            if (target.stage != stage)
                cause += " in " + room_label(*world_.find_room(game_.stages[target.stage].id));
        }
        warn(stage, cell, cause);
    }

    /// Names an item, or a trigger that waits for him to be somewhere.
    [[nodiscard]] std::string label(const Target& target) const {
        const Stage& stage = game_.stages[target.stage];
        const auto at = [](std::string_view what, Cell cell) {
            return fmt::format("the {} at cell [{}, {}]", what, cell.column, cell.row);
        };
        if (target.kind == Target::Kind::item) return at("item", stage.items[target.index].item.cell);
        for (const StageFixture& fixture : stage.fixtures) {
            if (fixture.trigger == target.index)
                return std::visit([&](const auto& kind) { return at(kind.kind, kind.cell); },
                                  fixture.fixture);
        }
        return at("trigger", stage.triggers[target.index].needs.first_cell());
    }

    void look_at_entrances(int stage) {
        const Player start = game_.stages[stage].player_at_start();
        const bool starts_here =
            stage == game_.first_stage || (game_.stages[stage].has_own_start && arrivals_[stage].empty());
        if (starts_here && entrance_.kills(stage, start))
            warn(stage, start.cell(), "the player dies as soon as he starts");

        for (const StageTrigger& trigger : game_.stages[stage].triggers) {
            for (const Cell cell : trigger.effects.respawns) {
                limits_.enforce();
                const Player player = game_.stages[stage].player_on_pad(cell);
                const bool used =
                    !game_.rules.safe_respawn || might_be_firm_ground(game_.stages[stage], player);
                if (used && entrance_.kills(stage, player))
                    warn(stage, cell, "the player dies as soon as he starts from this checkpoint");
            }
        }

        // A missed jump may fairly be fatal. So an edge is at fault only if it is walked through to a death,
        // or if every way of crossing it is one.
        const std::pmr::vector<Survey::Arrival>& all = arrivals_[stage];
        for (auto first = all.begin(); first != all.end();) {
            const auto end = std::find_if(first, all.end(), [&](const auto& other) {
                return other.from != first->from || other.edge != first->edge;
            });
            const auto player = [&](const Survey::Arrival& arrival) {
                return survey_.graph.pose(arrival.node).player();
            };
            const auto kills = [&](const Survey::Arrival& arrival) {
                limits_.enforce();
                return entrance_.kills(stage, player(arrival));
            };
            const bool sideways = first->edge != Edge::up && first->edge != Edge::down;
            auto fatal = std::find_if(first, end, [&](const auto& arrival) {
                return sideways && player(arrival).motion == Motion::ground && kills(arrival);
            });
            if (fatal == end && std::all_of(first, end, kills)) fatal = first;
            if (fatal != end) {
                const Cell cell = player(*fatal).cell();
                warn(stage, cell,
                     fmt::format("coming in at cell [{}, {}] from {} kills at once", cell.column, cell.row,
                                 room_label(*world_.find_room(game_.stages[first->from].id))));
            }
            first = end;
        }
    }

    const World& world_;
    const Survey& survey_;
    const Game& game_;
    std::span<const std::optional<DeadEnd>> dead_ends_;
    const Limits& limits_;
    Entrance entrance_;
    std::pmr::vector<std::pmr::vector<Survey::Arrival>> arrivals_;  ///< By the stage arrived in.
};

}  // namespace

bool only_for_the_title(const Survey& survey, int stage) {
    return stage == survey.game.title_stage && survey.scope.game_start && !survey.reaches(stage);
}

std::vector<Problem> find_hazards(const World& world, const Survey& survey,
                                  std::span<const std::optional<DeadEnd>> dead_ends, std::optional<int> only,
                                  const Limits& limits) {
    HazardFinder finder{world, survey, dead_ends, limits};
    for (int stage = only.value_or(0); stage <= only.value_or(static_cast<int>(survey.rooms.size()) - 1);
         ++stage)
        finder.look_at(stage);
    return std::move(finder.problems);
}

}  // namespace inkmine::check
