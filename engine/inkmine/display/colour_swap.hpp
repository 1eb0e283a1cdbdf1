#pragma once
#include <inkmine/display/colour.hpp>

#include <initializer_list>

namespace inkmine {

/// A map from colours to colours, applied to ink and paper as they are drawn. All its changes happen at once,
/// so this exchanges red and blue:
///
///     ColourSwap{{Colour::red, Colour::blue}, {Colour::blue, Colour::red}}
class ColourSwap {
public:
    struct Change {
        constexpr Change(Colour old_colour, Colour new_colour) : from{old_colour}, to{new_colour} {}
        Colour from, to;
    };

    constexpr ColourSwap() = default;
    constexpr ColourSwap(std::initializer_list<Change> changes) {
        for (const Change change : changes) set(change.from, change.to);
    }
    /// Every colour becomes `colour`, for a shadow or a flash of damage.
    [[nodiscard]] static constexpr ColourSwap all_to(Colour colour) {
        ColourSwap swap;
        for (Colour& entry : swap.to_) entry = colour;
        return swap;
    }

    constexpr void set(Colour from, Colour to) { to_[static_cast<int>(from)] = to; }

    [[nodiscard]] constexpr Colour operator()(Colour colour) const { return to_[static_cast<int>(colour)]; }
    [[nodiscard]] constexpr Attribute operator()(Attribute old) const {
        return Attribute::of((*this)(old.ink()), (*this)(old.paper()), old.bright(), old.flash());
    }
    /// A colour that the tint leaves alone is still left alone.
    [[nodiscard]] constexpr Tint operator()(Tint tint) const {
        return {static_cast<std::uint8_t>((*this)(Attribute{tint.bits}).bits & tint.mask), tint.mask};
    }

    /// This swap followed by `next`.
    [[nodiscard]] constexpr ColourSwap then(const ColourSwap& next) const {
        ColourSwap both = *this;
        for (Colour& entry : both.to_) entry = next(entry);
        return both;
    }

    friend constexpr bool operator==(const ColourSwap&, const ColourSwap&) = default;

private:
    std::array<Colour, 8> to_{Colour::black, Colour::blue, Colour::red,    Colour::magenta,
                              Colour::green, Colour::cyan, Colour::yellow, Colour::white};
};

}  // namespace inkmine
