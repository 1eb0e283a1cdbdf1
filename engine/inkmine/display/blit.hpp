#pragma once
#include <inkmine/display/sprite.hpp>

#include <cstdint>
#include <type_traits>

namespace inkmine {

/// How drawn pixels combine with those already there.
enum class Mode : std::uint8_t {
    merge,      ///< Sets the sprite's set pixels (OR).
    overwrite,  ///< Replaces the sprite's whole box.
    toggle,     ///< Inverts under the sprite's set pixels (XOR), so drawing twice undoes it.
    mask,       ///< Clears under the sprite's set pixels.
};

enum class Flip : std::uint8_t { none, horizontal, vertical, both };

[[nodiscard]] constexpr bool is_mirrored(Flip flip) {
    return flip == Flip::horizontal || flip == Flip::both;
}

[[nodiscard]] constexpr bool is_upended(Flip flip) {
    return flip == Flip::vertical || flip == Flip::both;
}

/// The low byte of `line`, eight times.
[[nodiscard]] constexpr Lines every_line(int line) {
    return 0x0101010101010101U * static_cast<std::uint8_t>(line);
}

/// `old` after drawing `drawn` in the pixels of `box`. `drawn` must be clear outside `box`.
[[nodiscard]] constexpr Lines combine(Mode mode, Lines old, Lines drawn, Lines box) {
    switch (mode) {
        case Mode::merge: return old | drawn;
        case Mode::overwrite: return (old & ~box) | drawn;
        case Mode::toggle: return old ^ drawn;
        case Mode::mask: return old & ~drawn;
    }
    return old;
}

/// Calls `body` with `mode` as a compile-time constant, to keep the choice out of inner loops.
template <class Body>
decltype(auto) with_mode(Mode mode, Body&& body) {
    switch (mode) {
        case Mode::overwrite: return body(std::integral_constant<Mode, Mode::overwrite>{});
        case Mode::toggle: return body(std::integral_constant<Mode, Mode::toggle>{});
        case Mode::mask: return body(std::integral_constant<Mode, Mode::mask>{});
        default: return body(std::integral_constant<Mode, Mode::merge>{});
    }
}

/// Draws `source` on `target` with its top left corner at `at`, touching no pixel outside `clip`, which
/// must lie inside `target`. Returns whether any of its set pixels fell on one that was set before.
bool blit(Sprite& target, Rect clip, const Sprite& source, Point at, Mode mode = Mode::merge,
          Flip flip = Flip::none);

/// Whether a set pixel of `a`, placed at `a_at`, lies on a set pixel of `b`, placed at `b_at`.
[[nodiscard]] bool collides(const Sprite& a, Point a_at, const Sprite& b, Point b_at,
                            Flip b_flip = Flip::none);

/// A mirrored copy.
[[nodiscard]] Sprite flipped(const Sprite& sprite, Flip flip);

}  // namespace inkmine
