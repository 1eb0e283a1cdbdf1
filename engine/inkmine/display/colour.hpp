#pragma once
#include <array>
#include <cstdint>
#include <optional>

namespace inkmine {

/// The eight colours, by their Spectrum numbers.
enum class Colour : std::uint8_t { black, blue, red, magenta, green, cyan, yellow, white };

/// The colour numbered `number` mod 8.
[[nodiscard]] constexpr Colour colour_number(int number) {
    return static_cast<Colour>(number & 7);
}

/// The colours of one cell, in the Spectrum's layout: ink in bits 0–2, paper in 3–5, bright, flash.
struct Attribute {
    std::uint8_t bits = 0;

    [[nodiscard]] static constexpr Attribute of(Colour ink, Colour paper, bool bright = false,
                                                bool flash = false) {
        return {static_cast<std::uint8_t>(static_cast<int>(ink) | static_cast<int>(paper) << 3 |
                                          (bright ? 64 : 0) | (flash ? 128 : 0))};
    }
    [[nodiscard]] constexpr Colour ink() const { return colour_number(bits); }
    [[nodiscard]] constexpr Colour paper() const { return colour_number(bits >> 3); }
    [[nodiscard]] constexpr bool bright() const { return (bits & 64) != 0; }
    [[nodiscard]] constexpr bool flash() const { return (bits & 128) != 0; }

    friend constexpr bool operator==(Attribute, Attribute) = default;
};

/// A change to some parts of an attribute that leaves the others as they are.
struct Tint {
    std::uint8_t bits = 0;  ///< The new values, zero outside `mask`.
    std::uint8_t mask = 0;  ///< Which bits change.

    [[nodiscard]] static constexpr Tint of(std::optional<Colour> ink, std::optional<Colour> paper = {},
                                           std::optional<bool> bright = {}, std::optional<bool> flash = {}) {
        const auto values = Attribute::of(ink.value_or(Colour::black), paper.value_or(Colour::black),
                                          bright.value_or(false), flash.value_or(false));
        const auto given =
            Attribute::of(ink ? Colour::white : Colour::black, paper ? Colour::white : Colour::black,
                          bright.has_value(), flash.has_value());
        return {values.bits, given.bits};
    }
    /// Replaces the whole attribute.
    [[nodiscard]] static constexpr Tint all(Attribute attribute) { return {attribute.bits, 0xFF}; }

    /// `a`, and then `b`.
    friend constexpr Tint operator+(Tint a, Tint b) {
        return {b.over({a.bits}).bits, static_cast<std::uint8_t>(a.mask | b.mask)};
    }

    [[nodiscard]] constexpr Attribute over(Attribute old) const {
        return {static_cast<std::uint8_t>((old.bits & ~mask) | bits)};
    }
};

struct Rgb {
    std::uint8_t red = 0, green = 0, blue = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

/// What the colours look like: entries 0–7 are the normal ones and 8–15 the bright ones.
using Palette = std::array<Rgb, 16>;

[[nodiscard]] constexpr std::uint8_t palette_index(Colour colour, bool bright) {
    return static_cast<std::uint8_t>(static_cast<int>(colour) + (bright ? 8 : 0));
}

/// Full primaries at level 215, or 255 when bright.
inline constexpr Palette spectrum_palette = [] {
    Palette palette{};
    for (int index = 0; index < 16; ++index) {
        const auto channel = [index](int bit) {
            return static_cast<std::uint8_t>((index & bit) == 0 ? 0 : index < 8 ? 215 : 255);
        };
        palette[index] = {channel(2), channel(4), channel(1)};
    }
    return palette;
}();

}  // namespace inkmine
