#pragma once
#include <inkmine/game/recording.hpp>
#include <inkmine/game/session.hpp>

#include "editor/document/play/play_from.hpp"

namespace inkmine::editor {

/// A run of a world that can be wound back and forth. It plays its own copy, so it cannot change the world.
/// It reads no clock or keys. It keeps a few bytes for each tick, and a snapshot every `snapshot_interval`.
class Playtest {
public:
    static constexpr int snapshot_interval = 256;

    /// A room that the world does not have counts as not given.
    Playtest(const World& world, const PlayFrom& from);
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const GameState& state() const { return session_.state(); }
    [[nodiscard]] const Stage& stage() const { return game_.stage(state()); }
    /// Has the screen and its border.
    [[nodiscard]] const Session& session() const { return session_; }

    /// One tick of real time. During the pause that shows a death or a portal, play does not advance.
    void tick(Input input);
    /// One tick of play, cutting any such pause short. Playing from an earlier position forgets what came
    /// after it. While a ghost plays, `input` is ignored. Does nothing if `at_end()`.
    void step(Input input);
    /// Goes to the moment after so many ticks of play, clamped to the run.
    void seek(int position);
    /// Forgets the run. A ghost begins again.
    void restart();

    /// Ticks of play up to the present moment, and in the whole run.
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] int length() const { return static_cast<int>(moments_.size()); }
    /// The positions at which the player had just died, in order.
    [[nodiscard]] const std::vector<int>& deaths() const { return deaths_; }
    /// The keys of the latest tick.
    [[nodiscard]] Input keys() const { return position_ > 0 ? moments_[position_ - 1].keys : Input{}; }

    /// A win ends the run, even under the rules that start the game again after one.
    [[nodiscard]] Phase phase() const;
    /// Whether the game is over, or the ghost has no more keys.
    [[nodiscard]] bool at_end() const {
        return phase() != Phase::playing || (ghost_ && position_ == length());
    }

    /// Whether recorded keys are playing in place of the user. We call that a ghost.
    [[nodiscard]] bool ghost() const { return ghost_; }
    void take_over() { ghost_ = false; }

    /// With endless lives, losing the last gives it back. Turning them on revives a game just lost.
    void set_endless_lives(bool endless);
    [[nodiscard]] bool endless_lives() const { return endless_; }

    /// The run up to the present moment.
    [[nodiscard]] Recording recording() const;
    /// Whether a life was given back before now, in which case a replay of the recording ends there.
    [[nodiscard]] bool was_given_a_life() const;

private:
    struct Moment {
        Input keys;
        bool life_given_back = false;  ///< A life was added just before it.
        TickEvent event = TickEvent::none;
    };

    void show(GameState before, Moment moment);
    void forget_future();

    Game game_;
    Recording origin_;  ///< Where the run begins, and the keys that a ghost plays from there.
    std::vector<GameState> snapshots_;
    Session session_;
    std::vector<Moment> moments_;
    std::vector<int> deaths_;
    int position_ = 0;
    bool ghost_ = false, endless_ = false;
};

}  // namespace inkmine::editor
