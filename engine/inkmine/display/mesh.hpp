#pragma once
#include <inkmine/display/colour.hpp>

#include <array>
#include <vector>

namespace inkmine {

/// A point or direction in space. As in OpenGL, x is right, y is up, and the viewer is at the origin and
/// looks along -z.
struct Vector3 {
    double x = 0, y = 0, z = 0;

    friend constexpr bool operator==(Vector3, Vector3) = default;
};

/// The colour of a face.
struct Material {
    Colour ink = Colour::white;
    bool bright = false;

    friend constexpr bool operator==(Material, Material) = default;
};

/// A flat polygon, convex or not.
struct Face {
    std::vector<int> corners;  ///< Places in the mesh's vertices, anticlockwise as seen from the front.
    Material material{};
};

struct Mesh {
    std::vector<Vector3> vertices;
    std::vector<Face> faces;
};

/// The mesh moved and scaled so that the middle of its box is the origin and its furthest vertex is 1 away.
[[nodiscard]] Mesh normalised(Mesh mesh);

/// Where a mesh is in space. Steps apply in the order written:
///
///     Pose{}.rotated(angle, {0, 1, 0}).translated({0, 0, -4})
struct Pose {
    /// Where a step along x, y and z goes, and where the origin goes.
    std::array<Vector3, 4> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};

    /// From a glm::mat4, or any matrix indexed by column and then row. Its last row is ignored.
    template <class Matrix>
    [[nodiscard]] static Pose of(const Matrix& matrix) {
        const auto column = [&](int n) { return Vector3{matrix[n][0], matrix[n][1], matrix[n][2]}; };
        return {{column(0), column(1), column(2), column(3)}};
    }

    /// Anticlockwise, looking from `axis` towards the origin.
    [[nodiscard]] Pose rotated(double radians, Vector3 axis) const;
    [[nodiscard]] Pose translated(Vector3 by) const;
    [[nodiscard]] Pose scaled(double factor) const;
    /// This pose followed by `next`, as for a wheel on a cart.
    [[nodiscard]] Pose then(const Pose& next) const;
};

}  // namespace inkmine
