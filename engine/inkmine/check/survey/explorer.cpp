#include <inkmine/check/survey/explorer.hpp>
#include <inkmine/game/triggers.hpp>

#include <fmt/core.h>

namespace inkmine::check {

Explorer::Explorer(const World& world, Survey& survey, const Limits& limits)
    : world_{world},
      survey_{survey},
      game_{survey.game},
      graph_{survey.graph},
      limits_{limits},
      swings_(game_.stages.size()),
      parts_(game_.stages.size()),
      waiting_(&survey.memory),
      links_(&survey.memory),
      reserved_{survey.memory} {}

Node Explorer::visit(int stage, Player player, bool running) {
    count_work();
    if (!survey_.reaches(stage)) enter(stage);
    const auto [node, fresh] = graph_.add(stage, {player, running});
    if (fresh) {
        waiting_.push_back(node);
        survey_.standing.push_back(false);
        note_targets(node);
    }
    return node;
}

Node Explorer::visit_start(int stage, bool running) {
    return visit(stage, game_.stages[stage].player_at_start(), running);
}

Node Explorer::visit_running(Node node) {
    Player player = graph_.pose(node).player();
    visit(graph_.stage(node), player, true);
    take_running_step(player);
    return visit(graph_.stage(node), player, true);
}

Node Explorer::visit_with_high_jump(Node node) {
    Player player = graph_.pose(node).player();
    player.can_jump_high = true;
    return visit(graph_.stage(node), player, graph_.pose(node).running());
}

void Explorer::revisit(std::span<const Node> nodes) {
    waiting_.insert(waiting_.end(), nodes.begin(), nodes.end());
}

bool Explorer::explore() {
    const bool any = !waiting_.empty();
    // The latest first, which keeps to one room's memory at a time.
    while (!waiting_.empty()) {
        const Node node = waiting_.back();
        waiting_.pop_back();
        expand(node);
    }
    return any;
}

void Explorer::renote(int stage) {
    for (Target& target : survey_.targets_in(stage)) target.nodes.clear();
    for (const Node node : graph_.nodes_in(stage)) note_targets(node);
}

void Explorer::count_work() {
    if (++work_ % 1024 != 0) return;
    limits_.enforce();
    if (work_ % 32'768 == 0 && limits_.progress)
        limits_.progress(fmt::format("surveying: {} player states", graph_.size()));
}

void Explorer::enter(int stage) {
    parts_[stage] = MovingParts{game_, game_.stages[stage]};
    swings_[stage] = swings_in(world_, game_, game_.stages[stage], limits_);
    reserved_.add(parts_[stage].bytes());
    for (const Swing& swing : swings_[stage]) reserved_.add(swing.bytes());
}

const Swing& Explorer::swing_held(int stage, const Player& player) const {
    return *std::ranges::find(swings_[stage], player.rope, &Swing::number);
}

void Explorer::for_each_place(Node node, auto&& act) const {
    Player player = graph_.pose(node).player();
    if (!player.holding()) return act(player);
    for (const Point hold : swing_held(graph_.stage(node), player).segments[player.segment].holds) {
        player.at = hold;
        act(player);
        if (!graph_.pose(node).running()) continue;
        take_running_step(player);
        act(player);
    }
}

Rect Explorer::drawn_box(int stage, const Player& player) const {
    Rect box = game_.sheets[game_.stages[stage].player_sheet].as_player(player.at, player.facing).box();
    if (player.motion != Motion::ground) return box;
    if (parts_[stage].might_bear(player.at)) return {box.x, box.y, box.width, box.height + 7};
    const auto ramp = [&](int column, Trait trait) {
        return survey_.rooms[stage].might(player.cell() + Cell{column, 2},
                                          [=](const StageTile& tile) { return tile.traits.has(trait); });
    };
    box.height += std::max(ramp(0, Trait::ramp_left) ? player.at.x & 7 : 0,
                           ramp(1, Trait::ramp_right) ? 6 - (player.at.x & 7) : 0);
    return box;
}

bool Explorer::touches(const Target& target, const Player& player, Rect reach) const {
    const Stage& stage = game_.stages[target.stage];
    if (target.kind == Target::Kind::portal) return player.cell() == stage.portal->portal.cell;
    if (target.kind == Target::Kind::trigger) {
        const StageTrigger& trigger = stage.triggers[target.index];
        return trigger.needs.is_in_place(player) &&
               (!trigger.pad || can_reach_pad(player, *trigger.pad, survey_.rooms[target.stage].emptiest()));
    }
    const StageItem& item = stage.items[target.index];
    if (!game_.rules.colour_matters) return !intersection(item.box, reach).empty();
    return !intersection(item.item.cell.box(), reach).empty() &&
           survey_.rooms[target.stage].might(
               item.item.cell, [](const StageTile& tile) { return tile.traits.has(Trait::empty); });
}

void Explorer::note_targets(Node node) {
    const int stage = graph_.stage(node);
    const std::span<Target> targets = survey_.targets_in(stage);
    if (targets.empty()) return;
    for_each_place(node, [&](const Player& player) {
        count_work();
        const Rect reach = game_.rules.colour_matters ? drawn_box(stage, player) : player.body().box();
        for (Target& target : targets) {
            if (touches(target, player, reach) && (target.nodes.empty() || target.nodes.back() != node))
                target.nodes.push_back(node);
        }
    });
}

void Explorer::expand(Node node) {
    const int stage = graph_.stage(node);
    const Pose pose = graph_.pose(node);
    expanding_ = node;
    links_.clear();
    for (const Link& link : graph_.links_from(node)) {
        if (link.premise == Premise::leap) links_.push_back(link);
    }
    if (pose.holding()) {
        expand_rope(node);
    } else {
        const StageTeleport* teleport = game_.stages[stage].teleport_under(pose.player());
        const bool might_stay =
            teleport == nullptr || add_arrival(stage, Arrival::by(*teleport, stage, pose.player()), {},
                                               pose.running(), Premise::none);
        if (might_stay && add_moves(stage, pose.player(), pose.running())) survey_.standing[node] = true;
        add_catches(stage, pose);
        add_bounce(stage, pose);
    }
    merge_links(stage);
    graph_.set_links(node, links_);
}

void Explorer::merge_links(int stage) {
    std::ranges::sort(links_, {}, [](Link link) { return std::pair{link.node, link.premise}; });
    links_.erase(std::unique(links_.begin(), links_.end()), links_.end());
    std::size_t kept = 0;
    for (const Link link : links_) {
        Link* last = kept > 0 ? &links_[kept - 1] : nullptr;
        if (last != nullptr && last->node == link.node && last->premise != Premise::leap &&
            link.premise != Premise::leap) {
            last->premise = survey_.rooms[stage].either(last->premise, link.premise);
        } else {
            links_[kept++] = link;
        }
    }
    links_.resize(kept);
}

bool Explorer::guess_again(int stage, PossibleRoom::Guessing& terrain) {
    if (!terrain.next()) return false;
    count_work();
    // Most guesses lead to the same few places, so repeats are dropped before they pile up.
    constexpr std::size_t many = std::size_t{1} << 18;
    if (links_.size() > many) merge_links(stage);
    if (survey_.arrivals.size() > 2 * tidy_arrivals_ + many) {
        survey_.tidy_arrivals();
        tidy_arrivals_ = survey_.arrivals.size();
    }
    return true;
}

bool Explorer::add_moves(int stage, const Player& from, bool running) {
    const bool supported = add_moves(stage, from, running, nullptr);
    if (!parts_[stage].has_lifts()) return supported;
    // He looks for footing either where he is or, in a jump, up to four pixels lower.
    const bool near = parts_[stage].might_bear({from.at.x, (from.at.y + 7) & ~7});
    return (near && add_moves(stage, from, running, &parts_[stage])) || supported;
}

bool Explorer::add_moves(int stage, const Player& from, bool running, const MovingParts* lifts, Edges shut) {
    // He is never inside a wall. So from a doorway, every move has the premise that the door is open.
    const bool in_doorway = game_.rules.solid_walls && !game_.stages[stage].live.empty() &&
                            in_wall(from, survey_.rooms[stage].conceivable()) &&
                            !in_wall(from, survey_.rooms[stage].certain());
    bool supported = false;
    Edges might_be_shut;
    for (const Input input : all_inputs) {
        PossibleRoom::Guessing terrain{survey_.rooms[stage], lifts};
        do {
            if (in_doorway && in_wall(from, terrain)) continue;
            Player player = from;
            const Move move = move_player(player, input, terrain, game_.rules, running, shut);
            supported = supported || move.supported;
            if (!move.exit && (move.fatal || player.holding())) continue;
            const Premise premise = terrain.premise();
            if (add_outcome(stage, player, move, running, premise))
                might_be_shut = might_be_shut.with(*move.exit);
            if (!move.exit && parts_[stage].has_lifts()) add_rides(stage, player, running, premise);
        } while (guess_again(stage, terrain));
        if (!supported) break;
    }
    for (const Edge edge : all_edges) {
        if (might_be_shut.has(edge) && add_moves(stage, from, running, lifts, shut.with(edge)))
            supported = true;
    }
    return supported;
}

bool Explorer::add_outcome(int stage, Player player, const Move& move, bool running, Premise premise) {
    const AfterMove after = after_move(game_, stage, player, move, survey_.rooms[stage].certain());
    if (after.arrival) return add_arrival(stage, *after.arrival, move.exit, running, premise);
    if (after.dies) return false;
    if (running) {
        visit(stage, player, true);  // Whatever he touches, he touches before the run's extra step.
        take_running_step(player);
    }
    links_.push_back({visit(stage, player, running), premise});
    return false;
}

void Explorer::add_rides(int stage, const Player& from, bool running, Premise premise) {
    const MovingParts& parts = parts_[stage];
    const auto add = [&](auto&& carry) {
        PossibleRoom::Guessing terrain{survey_.rooms[stage], nullptr};
        do {
            Player player = from;
            carry(player, terrain);
            add_outcome(stage, player, {}, running, premise == Premise::none ? terrain.premise() : premise);
        } while (guess_again(stage, terrain));
    };
    parts.list_rides(from, rides_);
    for (const LiftStep step : rides_)
        add([&](Player& player, const auto& terrain) { ride(player, step, terrain, game_.rules); });
    for (const int pixels : {-walking_speed, walking_speed}) {
        if (from.lift != 0 && parts.might_move_across(from.at.x, pixels))
            add([&](Player& player, const auto& terrain) { carry_across(player, pixels, terrain); });
    }
    if (game_.rules.fair_landings && from.lift == 0 && jumps_straight_up(from) && parts.might_bear(from.at)) {
        Player above = from;
        above.lift = 1;
        add_outcome(stage, above, {}, running, premise);
        add_rides(stage, above, running, premise);
    }
}

void Explorer::add_bounce(int stage, Pose pose) {
    Player player = pose.player();
    if (!parts_[stage].might_bounce(player)) return;
    player.bounce();
    links_.push_back({visit(stage, player, pose.running())});
}

bool Explorer::add_arrival(int stage, const Arrival& arrival, std::optional<Edge> edge, bool running,
                           Premise premise) {
    const PossibleRoom& room = survey_.rooms[arrival.stage];
    const bool solid = game_.rules.solid_walls;
    if (solid && arrival.can_change(game_)) {
        Doorsteps& doorsteps = doorsteps_[arrival.stage];
        constexpr std::size_t bytes_for_an_entry = 64;
        if (doorsteps.nodes.insert(expanding_).second) reserved_.add(bytes_for_an_entry);
        if (std::ranges::count(doorsteps.places, arrival.doorstep) == 0)
            doorsteps.places.push_back(arrival.doorstep);
    }
    if (solid && arrival.is_blocked(room.certain())) return true;
    const Node node = visit(arrival.stage, arrival.player, running);
    links_.push_back({node, premise});
    if (edge || arrival.stage != stage) survey_.arrivals.push_back({node, stage, edge});
    return solid && arrival.is_blocked(room.conceivable());
}

void Explorer::hold(int stage, const Swing& swing, int segment, Pose from) {
    Player holder{.can_jump_high = from.player().can_jump_high};
    holder.hold(static_cast<std::uint8_t>(swing.number), segment);
    links_.push_back({visit(stage, holder, from.running())});
}

void Explorer::add_catches(int stage, Pose pose) {
    for (const Swing& swing : swings_[stage]) {
        if (swing.snag) hold(stage, swing, *swing.snag, pose);
        const Rect box = drawn_box(stage, pose.player());
        if (intersection(box, swing.box).empty()) continue;
        for (int segment = 1; segment < std::ssize(swing.segments); ++segment) {
            if (!intersection(box, swing.segments[segment].box).empty()) hold(stage, swing, segment, pose);
        }
    }
}

void Explorer::expand_rope(Node node) {
    const int stage = graph_.stage(node);
    const bool running = graph_.pose(node).running();
    const Swing& swing = swing_held(stage, graph_.pose(node).player());
    const int length = static_cast<int>(swing.segments.size()) - 1,
              segment = graph_.pose(node).player().segment;
    if (segment < length) hold(stage, swing, segment + 1, graph_.pose(node));
    const PossibleRoom& room = survey_.rooms[stage];
    const bool solid = game_.rules.solid_walls;
    const bool might_hit_wall = solid && has_wall(room.conceivable(), swing.cells_near(segment));
    for_each_place(node, [&](Player player) {
        if (solid && in_wall(player, room.certain())) return;
        for (const Facing facing : {Facing::left, Facing::right}) {
            player.facing = facing;
            if (might_hit_wall) {
                Player knocked_off = player;
                knocked_off.let_go();
                knocked_off.start_falling();
                links_.push_back({visit(stage, knocked_off, running)});
            }
            player.moving = true;
            add_moves(stage, player, running);
            for (const int steps : {-1, 1}) {
                Player climber = player;
                climber.climb(steps, swing.highest, length);
                links_.push_back({visit(stage, climber, running)});
            }
        }
    });
}

}  // namespace inkmine::check
