#include <inkmine/display/affine.hpp>

#include <cmath>

namespace inkmine {

Affine Affine::place(Vector origin, Vector at, double radians, Vector scale) {
    return Affine{}.translated({-origin.x, -origin.y}).scaled(scale).rotated(radians).translated(at);
}

Affine Affine::rotated(double radians, Vector origin) const {
    double cosine = std::cos(radians), sine = std::sin(radians);
    if (std::abs(cosine * sine) < 1e-6) {
        cosine = std::round(cosine);
        sine = std::round(sine);
    }
    return then({{cosine, sine}, {-sine, cosine}}, origin);
}

Affine Affine::inverse() const {
    const double scale = 1 / (across.x * down.y - down.x * across.y);
    const Affine undo{{down.y * scale, -across.y * scale}, {-down.x * scale, across.x * scale}};
    return undo.translated(undo({-offset.x, -offset.y}));
}

}  // namespace inkmine
