#include <inkmine/check/hazards.hpp>
#include <inkmine/check/leg.hpp>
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
    HazardFinder(const World& world, const Survey& survey, const Prospects& prospects, const Limits& limits)
        : world_{world},
          survey_{survey},
          game_{survey.game},
          prospects_{prospects},
          limits_{limits},
          entrance_{game_},
          arrivals_(game_.stages.size()) {
        for (const Survey::Arrival& arrival : survey.arrivals)
            arrivals_[survey.graph.stage(arrival.node)].push_back(arrival);
        // A place has a way out if the game can be won from it or, failing that, if anything can be done.
        const bool to_win =
            survey.winnable && !game_.last_item_wins && prospects.at(0).contains(TargetSet::winning);
        for (std::uint32_t number = 0; number < prospects.count(); ++number) {
            dead_end_.push_back(to_win ? !prospects.set(number).contains(TargetSet::winning)
                                       : number == 0 && survey.winnable);
        }
    }

    void look_at(int stage) {
        limits_.enforce();
        if (!survey_.reaches(stage)) return warn(stage, {}, "nobody can reach it");
        look_at_entrances(stage);
        for (const Node node : survey_.graph.nodes_in(stage)) {
            if (!dead_end_[prospects_.number_at(node)] || !can_stay(node)) continue;
            const Cell cell = survey_.graph.pose(node).player().cell() + Cell{0, 1};
            return warn(
                stage, cell,
                fmt::format("there is no way out from cell [{}, {}] but death", cell.column, cell.row));
        }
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

    /// Whether he can stand there for ever, rather than only on his way to a death.
    [[nodiscard]] bool can_stay(Node node) const {
        const auto links = survey_.graph.links_from(node);
        return !survey_.graph.pose(node).running() && std::ranges::find(links, Link{node}) != links.end() &&
               survey_.standing[node];
    }

    void look_at_entrances(int stage) {
        const Player start = game_.stages[stage].player_at_start();
        const bool starts_here =
            stage == game_.first_stage || (game_.stages[stage].has_own_start && arrivals_[stage].empty());
        if (starts_here && entrance_.kills(stage, start))
            warn(stage, start.cell(), "the player dies as soon as he starts");

        for_each_field<SetRespawn>(game_.stages[stage].triggers, [&](const SetRespawn& action) {
            const Player player = game_.stages[stage].player_on_pad(action.cell);
            const bool used = !game_.rules.safe_respawn || might_be_firm_ground(game_.stages[stage], player);
            if (used && entrance_.kills(stage, player))
                warn(stage, action.cell, "the player dies as soon as he starts from this checkpoint");
        });

        // A missed jump may fairly be fatal. So an edge is at fault only if it is walked through to a death,
        // or if every way of crossing it is one.
        const std::vector<Survey::Arrival>& all = arrivals_[stage];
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
    const Prospects& prospects_;
    const Limits& limits_;
    Entrance entrance_;
    std::vector<std::vector<Survey::Arrival>> arrivals_;  ///< By the stage arrived in.
    std::vector<bool> dead_end_;                          ///< By set of prospects.
};

}  // namespace

std::vector<Problem> find_hazards(const World& world, const Survey& survey, const Prospects& prospects,
                                  std::optional<int> only, const Limits& limits) {
    HazardFinder finder{world, survey, prospects, limits};
    for (int stage = only.value_or(0); stage <= only.value_or(static_cast<int>(survey.rooms.size()) - 1);
         ++stage)
        finder.look_at(stage);
    return std::move(finder.problems);
}

}  // namespace inkmine::check
