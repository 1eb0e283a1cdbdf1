#pragma once
// For the engine's own source files, so that no program has to compile GLM.
#include <inkmine/display/mesh.hpp>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace inkmine {

[[nodiscard]] inline glm::dvec3 to_glm(Vector3 v) {
    return {v.x, v.y, v.z};
}

[[nodiscard]] inline glm::dmat4 to_glm(const Pose& pose) {
    const auto column = [&](int n) { return glm::dvec4{to_glm(pose.columns[n]), n == 3 ? 1 : 0}; };
    return {column(0), column(1), column(2), column(3)};
}

[[nodiscard]] inline Vector3 from_glm(const glm::dvec3& v) {
    return {v.x, v.y, v.z};
}

}  // namespace inkmine
