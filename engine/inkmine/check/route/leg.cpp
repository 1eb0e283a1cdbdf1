#include <inkmine/check/route/leg.hpp>
#include <inkmine/check/route/living_on.hpp>
#include <inkmine/game/after_move.hpp>

#include <utility>

namespace inkmine::check {
namespace {

constexpr std::size_t most_snapshot_bytes = std::size_t{24} << 20;
constexpr int hit_cost = 2000;

/// How well a state guards him from guardians. More is better.
std::pair<int, int> protection(const GameState& state) {
    return {state.health, state.grace};
}

/// Whether there is no way to get more air than the player has.
bool air_is_final(const Stage& stage) {
    return stage.air && std::ranges::count(stage.exits, Stage::none) == 4 && stage.teleports.empty() &&
           !stage.any_trigger([](const StageTrigger& trigger) { return trigger.effects.gives(Gift::air); });
}

}  // namespace

bool reads_keys(const Game& game, const GameState& state) {
    if (!game.stage(state).teleports.empty() && next_teleport(game, state)) return false;
    Player player = state.player;
    Move move;
    move_in_play(game, state, player, {}, move);
    return move.supported;
}

LegSearch::LegSearch(const Survey& survey, const Prospects& prospects, const Goal& goal, Guide& guide)
    : survey_{survey},
      prospects_{prospects},
      game_{survey.game},
      goal_{goal},
      guide_{guide},
      snapshots_{game_, survey.memory},
      stops_(&survey.memory),
      choices_({}, std::pmr::vector<Choice>(&survey.memory)),
      known_(&survey.memory) {}

std::optional<Leg> LegSearch::run(const Leg& before, int aim, const Style& style,
                                  const std::function<bool()>& cancelled) {
    const GameState& start = before.end;
    start_ = &start;
    style_ = style;
    state_ = start;
    snapshots_.clear();
    choices_ = {};
    known_.assign(std::bit_ceil(2U * static_cast<unsigned>(style.budget) + 2), 0);
    offered_ = 0;
    lost_.reset();
    stops_.assign(1, {.state = snapshots_.save(state_),
                      .since_last_item = before.since_last_item.value_or(-1),
                      .destroyed = static_cast<std::uint16_t>(destroyed_cells())});
    offer_choices(0);

    // Looking at this many nodes takes about as long as trying a choice.
    constexpr std::size_t nodes_for_a_choice = 30;
    const std::size_t effort_before = guide_.effort();
    std::optional<Leg> best_protected;
    for (int tried = 0; !choices_.empty() && snapshots_.bytes() < most_snapshot_bytes; ++tried) {
        if (tried + static_cast<int>((guide_.effort() - effort_before) / nodes_for_a_choice) >= style.budget)
            break;
        if (tried % 64 == 0 && cancelled()) break;
        const Choice choice = choices_.top();
        choices_.pop();
        const Stop parent = stops_[choice.stop];
        snapshots_.restore(parent.state, state_);

        Stop stop{.parent = choice.stop,
                  .cost = parent.cost,
                  .since_last_item = parent.since_last_item,
                  .input = choice.input};
        const Outcome outcome = fly(choice.input, stop, aim);
        if (outcome == Outcome::achieved) return finish(stop, outcome);
        if (outcome == Outcome::changed || outcome == Outcome::portal) {
            const std::optional<int> lost = guide_.lost_in(state_);
            if (lost) {
                lost_ = lost;
            } else if (!style.seeks_protection || outcome != Outcome::portal) {
                if (!best_protected) return finish(stop, outcome);
            } else if (!best_protected || protection(state_) > protection(best_protected->end)) {
                best_protected = finish(stop, outcome);
            }
        }
        if (outcome != Outcome::stopped) {
            state_.flags = start.flags;
            if (state_.items_left != start.items_left || outcome == Outcome::portal ||
                game_.rules.rooms_restart)
                state_.collected = start.collected;
            continue;
        }

        if (!is_new(stop)) continue;
        stop.destroyed = static_cast<std::uint16_t>(destroyed_cells());
        stop.cost += style.damage * std::max(0, stop.destroyed - parent.destroyed);
        stop.state = snapshots_.save(state_);
        stops_.push_back(stop);
        offer_choices(static_cast<int>(stops_.size()) - 1);
    }
    return best_protected;
}

/// Plays one tick with keys, and then goes on until they are read again.
LegSearch::Outcome LegSearch::fly(Input input, Stop& stop, int aim) {
    constexpr int longest_flight = 400;
    const bool had_last_item = stop.since_last_item >= 0;
    bool portal = false;
    do {
        const int stage = state_.room.stage, air = state_.room.air;
        const TickEvent event = step(game_, state_, stop.ticks++ == 0 ? input : Input{}, picture_);
        if (event == TickEvent::dead) return Outcome::died;
        if (state_.cues.has(Cue::hurt)) {
            if (!style_.takes_hits) return Outcome::died;
            if (!style_.seeks_protection) stop.cost += hit_cost;
        }
        if (stop.since_last_item >= 0 || goal_.achieved(stage, event, state_)) {
            if (!goal_.must_live_on() || is_win(event)) return Outcome::achieved;
            ++stop.since_last_item;
        }
        if (is_win(event)) return Outcome::died;
        portal = portal || event == TickEvent::portal;
        stop.cost += style_.time * (event == TickEvent::none ? std::max(1, air - state_.room.air) : 1);
    } while (stop.ticks < longest_flight && !reads_keys(game_, state_));

    const bool has_last_item = stop.since_last_item >= 0;
    if (has_last_item && lives_on(survey_, prospects_, state_, stop.since_last_item, picture_))
        return Outcome::achieved;
    if (portal) return Outcome::portal;
    const bool aims_at_target = aim != Guide::way_out && aim != Guide::safety;
    const bool arrived = aims_at_target ? goal_.done(aim, state_) : state_.room.stage != start_->room.stage;
    const bool changed = state_.items_left != start_->items_left || state_.running != start_->running ||
                         state_.flags != start_->flags || has_last_item != had_last_item;
    return arrived || changed ? Outcome::changed : Outcome::stopped;
}

void LegSearch::offer_choices(int stop) {
    const Stage& stage = game_.stage(state_);
    std::array<Player, all_inputs.size()> results;
    auto results_end = results.begin();
    for (const Input input : all_inputs) {
        Player player = state_.player;
        Move move;
        move_in_play(game_, state_, player, input, move);
        if (move.fatal || std::find(results.begin(), results_end, player) != results_end) continue;
        *results_end++ = player;

        const AfterMove after =
            after_move(game_, state_.room.stage, player, move, LiveTerrain{stage, state_.room});
        if (after.dies) continue;
        if (after.arrival) {
            player = after.arrival->player;
        } else if (state_.running) {
            take_running_step(player);
        }
        const Node node = survey_.graph.find(after.arrival ? after.arrival->stage : state_.room.stage,
                                             {player, state_.running});
        const int distance = guide_.distance(node);

        if (distance == Guide::far || (distance > state_.room.air && air_is_final(stage))) continue;

        // One node stands for a rope's whole swing, so repeated visits to it count for less.
        const int visits = guide_.visit(node) / (player.holding() ? 16 : 1);
        const Cell place = player.cell();
        const std::uint64_t jitter = Dice::mix(style_.seed + (place.column / 3 * 64 + place.row / 2) * 4 +
                                               static_cast<int>(player.motion));
        const int bonus = style_.seeks_protection ? 200 * state_.health + 16 * state_.grace : 0;
        const int priority = stops_[stop].cost - bonus + style_.distance * distance +
                             style_.revisit * visits +
                             static_cast<int>((jitter >> 16) % (style_.jitter + 1U));
        choices_.push({priority, ++offered_, stop, input});
    }
}

/// Tells states apart by the player, the guardians, the triggers and only the wear underfoot. That may take
/// two different states for one, which can hide a route but never makes a false one.
bool LegSearch::is_new(const Stop& stop) {
    const Stage& stage = game_.stage(state_);
    const RoomState& room = state_.room;
    const Player& player = state_.player;
    std::uint64_t hash = room.stage;
    const auto add = [&](int a, int b) {
        hash = Dice::mix(hash + (std::uint64_t{static_cast<unsigned>(a)} << 32 | static_cast<unsigned>(b)));
    };
    hash = Dice::mix(hash << 48 ^ Pose{player, state_.running}.bits());
    add(player.at.x, player.at.y);
    add(state_.health << 24 | state_.grace << 16 | player.cooldown << 3 |
            static_cast<int>(player.facing) << 2 | (player.moving ? 2 : 0),
        stage.guardians.empty() ? 0 : room.air & 1);
    for (const Actor& actor : room.actors_in_use()) {
        const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(actor);
        hash = Dice::mix(Dice::mix(hash + words[0] + std::rotl(words[1], 13)) + words[2] +
                         std::rotl(words[3], 13));
    }
    for (std::size_t i = 0; i < stage.triggers.size(); ++i) {
        const bool busy = room.triggers[i] > 0 && room.triggers[i] <= stage.triggers[i].actions.size();
        add(room.triggers[i], busy ? room.ticks : 0);
    }
    player.feet().for_each([&](Cell foot) {
        const int live = stage.contains(foot) ? stage.at(foot).live : -1;
        if (live >= 0 && room.changed.test(live))
            add(foot.column, room.live[live].tile << 8 | room.live[live].wear);
    });
    // He may have to keep dodging to stay alive, so the same state at a later time counts as new.
    if (stop.since_last_item >= 0) add(std::min(stop.since_last_item, ticks_to_live_on) / 16, 0);
    hash |= 1;
    std::size_t slot = hash >> 24 & (known_.size() - 1);
    while (known_[slot] != 0 && known_[slot] != hash) slot = (slot + 1) & (known_.size() - 1);
    return std::exchange(known_[slot], hash) == 0;
}

int LegSearch::destroyed_cells() const {
    const Stage& stage = game_.stage(state_);
    int count = 0;
    state_.room.changed.for_each(static_cast<int>(stage.live.size()), [&](int live) {
        if (state_.room.live[live].tile != stage.live[live].initial.tile) ++count;
    });
    return count;
}

Leg LegSearch::finish(const Stop& last, Outcome outcome) const {
    Leg leg{{}, state_, outcome == Outcome::achieved, outcome == Outcome::portal};
    if (last.since_last_item >= 0) leg.since_last_item = last.since_last_item;
    for (const Stop* stop = &last; stop->parent >= 0; stop = &stops_[stop->parent]) {
        leg.keys.insert(leg.keys.end(), stop->ticks - 1, Input{});
        leg.keys.push_back(stop->input);
    }
    std::ranges::reverse(leg.keys);
    return leg;
}

}  // namespace inkmine::check
