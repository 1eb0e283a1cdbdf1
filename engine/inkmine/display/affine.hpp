#pragma once

namespace inkmine {

/// Where a sprite's points go on the canvas. Units are pixels, with (0, 0) the top left corner of the top
/// left pixel. Steps apply in the order written, so this turns a 16×16 sprite about its middle, then places
/// it:
///
///     Affine{}.rotated(angle, {8, 8}).translated({x, y})
struct Affine {
    struct Vector {
        double x = 0, y = 0;

        friend constexpr bool operator==(Vector, Vector) = default;
    };

    Vector across{1, 0};  ///< Where one step right goes.
    Vector down{0, 1};    ///< Where one step down goes.
    Vector offset{0, 0};  ///< Where (0, 0) goes.

    /// Puts the point `origin` of a sprite at `at`, turned clockwise and scaled about that point. A negative
    /// scale mirrors.
    [[nodiscard]] static Affine place(Vector origin, Vector at, double radians = 0, Vector scale = {1, 1});

    [[nodiscard]] constexpr Vector operator()(Vector p) const {
        const Vector step = direction(p);
        return {step.x + offset.x, step.y + offset.y};
    }

    /// This transformation followed by `next`, which acts about `origin`.
    [[nodiscard]] constexpr Affine then(const Affine& next, Vector origin = {0, 0}) const {
        const Vector moved = next({offset.x - origin.x, offset.y - origin.y});
        return {next.direction(across), next.direction(down), {moved.x + origin.x, moved.y + origin.y}};
    }
    [[nodiscard]] constexpr Affine translated(Vector by) const {
        return {across, down, {offset.x + by.x, offset.y + by.y}};
    }
    /// A negative factor mirrors.
    [[nodiscard]] constexpr Affine scaled(Vector factor, Vector origin = {0, 0}) const {
        return then({{factor.x, 0}, {0, factor.y}}, origin);
    }
    /// Moves points right by `slope.x` for each pixel down, and down by `slope.y` for each pixel right.
    [[nodiscard]] constexpr Affine sheared(Vector slope, Vector origin = {0, 0}) const {
        return then({{1, slope.y}, {slope.x, 1}}, origin);
    }
    /// Clockwise on the screen. An angle within a millionth of a radian of a quarter turn is exactly that
    /// turn.
    [[nodiscard]] Affine rotated(double radians, Vector origin = {0, 0}) const;

    /// The transformation that undoes this one. Its numbers are not finite if there is none.
    [[nodiscard]] Affine inverse() const;

    friend constexpr bool operator==(const Affine&, const Affine&) = default;

private:
    [[nodiscard]] constexpr Vector direction(Vector p) const {
        return {across.x * p.x + down.x * p.y, across.y * p.x + down.y * p.y};
    }
};

}  // namespace inkmine
