#pragma once
#include <inkmine/check/survey/survey.hpp>
#include <inkmine/check/survey/swing.hpp>
#include <inkmine/game/after_move.hpp>

#include <map>
#include <set>

namespace inkmine::check {

/// Finds a survey's nodes and links, and the targets that each node touches.
class Explorer {
public:
    Explorer(const World& world, Survey& survey, const Limits& limits);

    Node visit(int stage, Player player, bool running);
    Node visit_start(int stage, bool running);
    /// The same pose just after the ending run has begun.
    Node visit_running(Node node);
    /// The same pose just after he has been given the high jump.
    Node visit_with_high_jump(Node node);
    void revisit(std::span<const Node> nodes);
    /// Expands nodes until none is waiting. Returns whether there were any.
    bool explore();
    /// Notes again which items each of a room's nodes touches, after its cells have gained forms.
    void renote(int stage);

    /// The ways into a room that lead through cells that can change.
    struct Doorsteps {
        std::set<Node> nodes;       ///< Whose moves must be looked at again when the room's cells gain forms.
        std::vector<Point> places;  ///< Each different `Arrival::doorstep`.
    };
    /// By stage.
    [[nodiscard]] const std::map<int, Doorsteps>& doorsteps() const { return doorsteps_; }

private:
    /// Looks at the limits now and then. Counting nodes would not do: one on a rope has thousands of moves.
    void count_work();
    void enter(int stage);
    [[nodiscard]] const Swing& swing_held(int stage, const Player& player) const;
    /// Calls `act` with the player at each place that a node stands for: one, or many on a rope.
    void for_each_place(Node node, auto&& act) const;
    /// Around wherever he might be drawn, which on a ramp or a lift is lower than he is.
    [[nodiscard]] Rect drawn_box(int stage, const Player& player) const;
    [[nodiscard]] bool touches(const Target& target, const Player& player, Rect reach) const;
    void note_targets(Node node);
    void expand(Node node);
    /// Leaves one move to each node among the links found so far, on any of the premises that lead there.
    void merge_links(int stage);
    /// Moves on to a terrain's next guess, of which there can be millions. Returns false after the last.
    bool guess_again(int stage, PossibleRoom::Guessing& terrain);
    /// Returns whether the keys were read.
    bool add_moves(int stage, const Player& from, bool running);
    bool add_moves(int stage, const Player& from, bool running, const MovingParts* lifts, Edges shut = {});
    /// Adds where a move leads, unless that kills him. Returns whether it leads to an exit that might be
    /// shut.
    bool add_outcome(int stage, Player player, const Move& move, bool running, Premise premise);
    void add_rides(int stage, const Player& from, bool running, Premise premise);
    void add_bounce(int stage, Pose pose);
    /// Adds the move to another room, or by a teleport, unless a wall surely prevents it. Returns whether one
    /// might.
    bool add_arrival(int stage, const Arrival& arrival, std::optional<Edge> edge, bool running,
                     Premise premise);
    void hold(int stage, const Swing& swing, int segment, Pose from);
    void add_catches(int stage, Pose pose);
    void expand_rope(Node node);

    const World& world_;
    Survey& survey_;
    const Game& game_;
    Graph& graph_;
    const Limits& limits_;
    std::vector<std::vector<Swing>> swings_;
    std::vector<MovingParts> parts_;
    std::vector<LiftStep> rides_;
    std::map<int, Doorsteps> doorsteps_;
    Node expanding_ = no_node;
    std::pmr::vector<Node> waiting_;
    std::pmr::vector<Link> links_;
    Reservation reserved_;  ///< For the swings and the moving parts.
    std::size_t work_ = 0, tidy_arrivals_ = 0;
};

}  // namespace inkmine::check
