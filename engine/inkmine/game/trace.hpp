#pragma once
#include <inkmine/game/recording.hpp>

namespace inkmine {

inline constexpr std::string_view trace_header =
    "tick\tkeys\troom\tx\ty\tfacing\tmotion\titems\tevent\tguardians\tscreen\n";

/// The CRC-32 of a room's picture: the bitmap, then the attributes. They are in the Spectrum's order for a
/// room of one screen, and in the canvas's own for a larger one.
[[nodiscard]] std::uint32_t screen_checksum(const Canvas& picture);

/// Plays keys, and describes each tick as a row of a trace. The game must outlive it.
class Tracer {
public:
    Tracer(const Game& game, const GameState& start);

    /// Plays a tick, and appends its row to `text`.
    void step(Input input, std::string& text);
    [[nodiscard]] const Canvas& picture() const { return picture_; }

private:
    void append_guardians(std::string& text) const;

    const Game& game_;
    GameState state_;
    Canvas picture_;
    long long ticks_ = 0;
};

}  // namespace inkmine
