#include <inkmine/check/survey/explorer.hpp>
#include <inkmine/check/survey/survey.hpp>
#include <inkmine/check/survey/sweep.hpp>
#include <inkmine/game/respawn.hpp>

namespace inkmine::check {
namespace {

/// Works out which targets are possible, and lets the explorer go on from what they change.
class Reasoner {
public:
    Reasoner(const World& world, Survey& survey, Explorer& explorer, Scope scope, const Limits& limits)
        : world_{world},
          limits_{limits},
          survey_{survey},
          game_{survey.game},
          explorer_{explorer},
          follow_portals_{scope.game_start},
          items_out_of_reach_(game_.stages.size()),
          swept_(game_.stages.size()) {
        for (std::size_t i = 0; i < game_.stages.size(); ++i)
            items_out_of_reach_[i] = static_cast<int>(game_.stages[i].items.size());
    }

    void run() {
        settle();
        // A death during the run can begin it again from anywhere that he has been. That rarely matters, and
        // doubles the work, so it is explored only if it could change the verdict.
        if (runs_ && (!winnable() || anything_out_of_reach())) {
            runs_anywhere_ = true;
            settle();
        }
        survey_.winnable = winnable();
        force_portals_ = !survey_.winnable;
        if (force_portals_) settle();
        // An item that he could already reach may since have gained a white tile from a trigger.
        for (Target& target : survey_.targets) {
            if (target.kind == Target::Kind::item && target.possible) could_happen(target);
        }
    }

private:
    [[nodiscard]] bool winnable() const {
        return (game_.last_item_wins && game_.item_count > 0 && world_items_out_of_reach_ == 0) ||
               std::ranges::any_of(survey_.targets,
                                   [](const Target& target) { return target.wins && target.possible; });
    }

    [[nodiscard]] bool anything_out_of_reach() const {
        for (int stage = 0; stage < std::ssize(game_.stages); ++stage) {
            if (!survey_.reaches(stage)) return true;
        }
        return std::ranges::any_of(survey_.targets, [](const Target& target) {
            return !target.possible && target.kind != Target::Kind::trigger;
        });
    }

    void settle() {
        for (bool changed = true; changed;) {
            limits_.enforce();
            changed = explorer_.explore();
            for (Target& target : survey_.targets) {
                if (survey_.reaches(target.stage) && consider(target)) changed = true;
                // Going on at once keeps a long chain of portals from taking a pass for each.
                if (target.kind == Target::Kind::portal && explorer_.explore()) changed = true;
            }
            if (open_doors_from_outside() || explorer_.explore()) changed = true;
            for (; runs_anywhere_ && running_so_far_ < survey_.graph.size();
                 ++running_so_far_, changed = true) {
                explorer_.visit_running(running_so_far_);
            }
        }
    }

    /// Allows for the changes that a room's triggers make just before he arrives. Returns whether any is new.
    bool open_doors_from_outside() {
        bool changed = false;
        for (const auto& [stage, doorsteps] : explorer_.doorsteps()) {
            const std::vector<StageTrigger>& triggers = game_.stages[stage].triggers;
            for (int index = 0; index < std::ssize(triggers); ++index) {
                const auto is_near = [&](Point at) { return triggers[index].needs.is_in_place(Player{at}); };
                if (could_hold(triggers[index].needs, stage) &&
                    std::ranges::any_of(doorsteps.places, is_near) && allow_changes(stage, index))
                    changed = true;
            }
        }
        return changed;
    }

    /// Returns whether the target has become possible.
    bool consider(Target& target) {
        const bool known = target.possible;
        if (!known && could_happen(target)) {
            target.possible = true;
            if (target.kind == Target::Kind::item)
                --items_out_of_reach_[target.stage], --world_items_out_of_reach_;
            if (target.kind == Target::Kind::trigger) fire(target);
        }
        if (target.kind == Target::Kind::portal && follow_portals_ && (target.possible || force_portals_))
            follow_portal(target);
        if (target.kind == Target::Kind::trigger && target.possible && effects(target).starts_run) {
            for (const Node node : places_of_actions(target)) {
                if (!survey_.graph.pose(node).running()) add_leap(node, explorer_.visit_running(node));
            }
        }
        if (target.kind == Target::Kind::trigger && target.possible) {
            give_high_jump(target);
            set_respawn(target);
        }
        return target.possible != known;
    }

    /// Where he might be when a trigger's actions are carried out: anywhere, if they wait for a door or a
    /// wall. It is a copy, because visiting adds to the survey's lists.
    [[nodiscard]] std::pmr::vector<Node> places_of_actions(const Target& trigger) const {
        limits_.enforce();
        const std::span<const Node> where =
            effects(trigger).waits ? survey_.graph.nodes_in(trigger.stage) : trigger.nodes;
        return {where.begin(), where.end(), &survey_.memory};
    }

    void give_high_jump(const Target& target) {
        if (!effects(target).gives(Gift::high_jump)) return;
        high_jump_stages_.insert(target.stage);
        for (const Node node : places_of_actions(target)) {
            if (!survey_.graph.pose(node).player().can_jump_high)
                add_leap(node, explorer_.visit_with_high_jump(node));
        }
    }

    void set_respawn(const Target& target) {
        const Stage& stage = game_.stages[target.stage];
        for (const Cell cell : effects(target).respawns) {
            Player player = stage.player_on_pad(cell);
            if (game_.rules.safe_respawn && !might_be_firm_ground(stage, player)) continue;
            explorer_.visit(target.stage, player, false);
            player.can_jump_high = game_.rules.safe_respawn && high_jump_stages_.contains(target.stage);
            explorer_.visit(target.stage, player, false);
        }
    }

    bool could_happen(Target& target) {
        const Stage& stage = game_.stages[target.stage];
        if (target.kind == Target::Kind::item) {
            target.by_itself = game_.rules.colour_matters &&
                               might_turn_white(target.stage, stage.items[target.index].item.cell);
            return target.by_itself || !target.nodes.empty();
        }
        if (target.nodes.empty()) return false;
        if (target.kind == Target::Kind::portal)
            return stage.portal->portal.is_open(items_out_of_reach_[target.stage], world_items_out_of_reach_);
        return could_hold(stage.triggers[target.index].needs, target.stage);
    }

    /// The places are left out, since they have chosen the target's nodes already. Any flag may be off.
    [[nodiscard]] bool could_hold(const Needs& needs, int stage) const {
        return (!needs.running || runs_) && (!needs.room_items || items_out_of_reach_[stage] == 0) &&
               (!needs.world_items || world_items_out_of_reach_ == 0) &&
               std::ranges::all_of(needs.flags_on,
                                   [&](const FlagRef& flag) { return flags_.test(flag.index); });
    }

    bool might_turn_white(int stage, Cell cell) {
        if (survey_.rooms[stage].might(
                cell, [](const StageTile& tile) { return tile.attribute.ink() == Colour::white; }))
            return true;
        const Stage& prepared = game_.stages[stage];
        if (!swept_[stage]) {
            reserved_.add(prepared.cells.size() / 8);
            CellSet& cells = swept_[stage].emplace(prepared);
            for (int i = 0; i < std::ssize(prepared.guardians); ++i) {
                if (might_collect(prepared.guardians[i])) add_sweep(cells, world_, prepared, i, limits_);
            }
        }
        return swept_[stage]->contains(cell);
    }

    [[nodiscard]] const Effects& effects(const Target& trigger) const {
        return game_.stages[trigger.stage].triggers[trigger.index].effects;
    }

    void fire(const Target& target) {
        runs_ = runs_ || effects(target).starts_run;
        for (const FlagRef& flag : effects(target).sets) flags_.set(flag.index);
        allow_changes(target.stage, target.index);
    }

    /// Lets the cells that a trigger changes take their new forms. Returns whether any is new.
    bool allow_changes(int stage, int trigger) {
        if (!survey_.rooms[stage].allow(trigger)) return false;
        limits_.enforce();
        explorer_.renote(stage);
        explorer_.revisit(survey_.graph.nodes_in(stage));
        if (const auto doorsteps = explorer_.doorsteps().find(stage);
            doorsteps != explorer_.doorsteps().end())
            explorer_.revisit(
                std::vector<Node>{doorsteps->second.nodes.begin(), doorsteps->second.nodes.end()});
        return true;
    }

    void follow_portal(const Target& target) {
        if (target.wins) return;
        const int next = game_.stages[target.stage].portal->to;
        if (!target.possible) explorer_.visit_start(next, false);
        for (std::size_t i = 0; target.possible && i < target.nodes.size(); ++i) {
            const Node node = target.nodes[i];
            add_leap(node, explorer_.visit_start(next, survey_.graph.pose(node).running()));
        }
    }

    void add_leap(Node from, Node to) {
        const std::span<const Link> old = survey_.graph.links_from(from);
        const Link leap{to, Premise::leap};
        if (std::ranges::find(old, leap) != old.end()) return;
        std::vector<Link> links{old.begin(), old.end()};
        links.push_back(leap);
        survey_.graph.set_links(from, links);
    }

    const World& world_;
    const Limits& limits_;
    Survey& survey_;
    const Game& game_;
    Explorer& explorer_;
    bool follow_portals_, force_portals_ = false, runs_ = false, runs_anywhere_ = false;
    Node running_so_far_ = 0;
    Bits<max_flags> flags_;
    std::set<int> high_jump_stages_;  ///< The stages in which he might have the high jump.
    std::vector<int> items_out_of_reach_;
    int world_items_out_of_reach_ = game_.item_count;
    std::vector<std::optional<CellSet>> swept_;
    Reservation reserved_{survey_.memory};
};

}  // namespace

Survey::Survey(const World& world, const Game& surveyed, Scope from, const Limits& limits,
               MemoryBudget& budget)
    : game{surveyed},
      scope{from},
      memory{budget},
      graph{game.stages.size(), limits.most_states, memory},
      rooms(&memory),
      targets(&memory),
      arrivals(&memory),
      standing(&memory) {
    rooms.reserve(game.stages.size());
    for (int index = 0; index < std::ssize(game.stages); ++index) {
        if (index % 64 == 0) limits.enforce();
        const Stage& stage = game.stages[index];
        const auto add = [&](Target::Kind kind, int number, bool wins) {
            targets.push_back({.kind = kind,
                               .stage = index,
                               .index = number,
                               .nodes = std::pmr::vector<Node>(&memory),
                               .wins = wins});
        };
        rooms.emplace_back(stage, memory);
        first_target.push_back(static_cast<int>(targets.size()));
        for (int i = 0; i < std::ssize(stage.items); ++i) add(Target::Kind::item, i, false);
        for (int i = 0; i < std::ssize(stage.triggers); ++i)
            add(Target::Kind::trigger, i, stage.triggers[i].effects.wins);
        if (stage.portal) add(Target::Kind::portal, 0, stage.portal->wins);
    }
    first_target.push_back(static_cast<int>(targets.size()));

    Explorer explorer{world, *this, limits};
    if (scope.game_start) explorer.visit_start(game.first_stage, false);
    if (scope.room_start) explorer.visit_start(*scope.room_start, false);
    Reasoner{world, *this, explorer, scope, limits}.run();

    tidy_arrivals();
    for (Target& target : targets) {
        const std::span<const Node> anywhere = graph.nodes_in(target.stage);
        if (target.by_itself && target.nodes.empty()) target.nodes.assign(anywhere.begin(), anywhere.end());
    }
    graph.index_backwards(limits);
}

void Survey::tidy_arrivals() {
    const auto key = [](const Arrival& arrival) {
        return std::tuple{arrival.from, arrival.edge, arrival.node};
    };
    std::ranges::sort(arrivals, {}, key);
    arrivals.erase(std::unique(arrivals.begin(), arrivals.end(),
                               [&](const Arrival& a, const Arrival& b) { return key(a) == key(b); }),
                   arrivals.end());
}

}  // namespace inkmine::check
