#include <inkmine/display/mesh_glm.hpp>

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace inkmine {

Mesh normalised(Mesh mesh) {
    if (mesh.vertices.empty()) return mesh;
    glm::dvec3 low = to_glm(mesh.vertices.front()), high = low;
    for (const Vector3 vertex : mesh.vertices) {
        low = glm::min(low, to_glm(vertex));
        high = glm::max(high, to_glm(vertex));
    }
    const glm::dvec3 middle = (low + high) / 2.0;
    double radius = 0;
    for (const Vector3 vertex : mesh.vertices)
        radius = std::max(radius, glm::distance(to_glm(vertex), middle));
    for (Vector3& vertex : mesh.vertices)
        vertex = from_glm((to_glm(vertex) - middle) / (radius > 0 ? radius : 1));
    return mesh;
}

Pose Pose::rotated(double radians, Vector3 axis) const {
    return then(of(glm::rotate(glm::dmat4{1}, radians, to_glm(axis))));
}

Pose Pose::translated(Vector3 by) const {
    return then(of(glm::translate(glm::dmat4{1}, to_glm(by))));
}

Pose Pose::scaled(double factor) const {
    return then(of(glm::scale(glm::dmat4{1}, glm::dvec3{factor})));
}

Pose Pose::then(const Pose& next) const {
    return of(to_glm(next) * to_glm(*this));
}

}  // namespace inkmine
