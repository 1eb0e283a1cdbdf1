#include <inkmine/base/error.hpp>
#include <inkmine/display/mesh_glm.hpp>
#include <inkmine/display/mesh_painter.hpp>
#include <inkmine/display/shapes.hpp>
#include <inkmine/display/stencil.hpp>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <climits>
#include <cmath>
#include <tuple>

namespace inkmine {
namespace {

/// Shortens a line to where its coordinate `axis`, times `sign`, is at most `limit`. False if none is left.
bool clip_line(glm::dvec3& a, glm::dvec3& b, int axis, double sign, double limit) {
    const bool a_inside = a[axis] * sign <= limit, b_inside = b[axis] * sign <= limit;
    if (a_inside == b_inside) return a_inside;
    // Always measure from the end that is inside, so that two faces cut their shared edge at the same point.
    const glm::dvec3& inside = a_inside ? a : b;
    glm::dvec3& outside = a_inside ? b : a;
    outside = inside + (outside - inside) * ((limit * sign - inside[axis]) / (outside[axis] - inside[axis]));
    outside[axis] = limit * sign;
    return true;
}

Pen pen_for(const Face& face, const MeshStyle& style) {
    Pen pen = style.pen;
    pen.ink = pen.ink.value_or(face.material.ink);
    pen.bright = pen.bright.value_or(face.material.bright);
    return pen;
}

}  // namespace

/// Projects 3D lines onto the canvas.
struct MeshPainter::Lens {
    const MeshStyle& style;
    Point centre;

    /// Cuts a line at the near plane and projects its ends. False if none of it is left.
    bool project(glm::dvec3& a, glm::dvec3& b) const {
        const bool perspective = style.projection == Projection::perspective;
        if (perspective && !clip_line(a, b, 2, 1, -style.near_plane)) return false;
        for (glm::dvec3* end : {&a, &b}) {
            const double scale = perspective ? style.zoom / -end->z : style.zoom;
            *end = {centre.x + end->x * scale, centre.y - end->y * scale, 0};
        }
        return true;
    }

    void draw_edge(Canvas& canvas, Vector3 from, Vector3 to, const Pen& pen) const {
        glm::dvec3 a = to_glm(from), b = to_glm(to);
        if (!project(a, b)) return;
        constexpr double range = 2e9;  // Fits an int, and is far off the canvas.
        for (const int axis : {0, 1}) {
            if (!clip_line(a, b, axis, 1, range) || !clip_line(a, b, axis, -1, range)) return;
        }
        if (!std::isfinite(a.x + a.y + b.x + b.y)) return;
        const auto pixel = [](double place) {
            return static_cast<int>(std::floor(std::clamp<double>(place, INT_MIN, INT_MAX)));
        };
        draw_line(canvas, {pixel(a.x), pixel(a.y)}, {pixel(b.x), pixel(b.y)}, pen);
    }
};

template <class Visit>
void MeshPainter::for_each_edge(const Seen& seen, Visit visit) {
    int previous = seen.face->corners.back();
    for (const int corner : seen.face->corners) {
        visit(seen.first_vertex + previous, seen.first_vertex + corner);
        previous = corner;
    }
}

void MeshPainter::draw(Canvas& canvas, std::span<const PosedMesh> meshes, const MeshStyle& style) {
    const bool can_see = style.zoom > 0 && style.near_plane > 0;
    if (!can_see) return;
    vertices_.clear();
    faces_.clear();
    for (const PosedMesh& posed : meshes) gather(posed, style);
    std::sort(faces_.begin(), faces_.end(), [](const Seen& a, const Seen& b) {
        return std::tie(a.depth, a.order) < std::tie(b.depth, b.order);
    });

    const Lens lens{style, style.centre.value_or(Point{canvas.size().width / 2, canvas.size().height / 2})};
    if (style.surface == Surface::wireframe) return draw_wireframe(canvas, lens, style);
    for (const Seen& seen : faces_) {
        const Pen edge_pen = pen_for(*seen.face, style);
        Pen face_pen = edge_pen;
        face_pen.mode = Mode::overwrite;
        face_pen.pattern = shade(style.ambient + (1 - style.ambient) * seen.light);
        fill(canvas, seen, lens, face_pen);
        if (style.surface != Surface::outlined) continue;
        for_each_edge(seen, [&](int from, int to) {
            lens.draw_edge(canvas, vertices_[from], vertices_[to], edge_pen);
        });
    }
}

/// Poses a mesh's vertices, and notes those of its faces that can be seen.
void MeshPainter::gather(const PosedMesh& posed, const MeshStyle& style) {
    const Mesh& mesh = posed.mesh;
    const glm::dmat4 matrix = to_glm(posed.pose);
    const double handedness = glm::determinant(matrix) < 0 ? -1 : 1;  // Mirroring reverses the winding.
    const glm::dvec3 light = glm::normalize(to_glm(style.light));
    const int first = static_cast<int>(vertices_.size());
    vertices_.resize(first + mesh.vertices.size());
    std::transform(mesh.vertices.begin(), mesh.vertices.end(), vertices_.begin() + first,
                   [&](Vector3 vertex) {
                       return from_glm(glm::dvec3{matrix * glm::dvec4{to_glm(vertex), 1}});
                   });

    for (const Face& face : mesh.faces) {
        for (const int corner : face.corners) {
            if (corner < 0 || corner >= std::ssize(mesh.vertices)) {
                fail("face {} names vertex {}, but the mesh has {}", &face - mesh.faces.data(), corner,
                     mesh.vertices.size());
            }
        }
        if (face.corners.size() < 3) continue;
        Seen seen{&face, first, static_cast<int>(faces_.size()), 0, 0};
        const glm::dvec3 origin = to_glm(vertices_[first + face.corners.front()]);
        glm::dvec3 normal{0}, middle{0};
        for_each_edge(seen, [&](int from, int to) {
            normal += glm::cross(to_glm(vertices_[from]) - origin, to_glm(vertices_[to]) - origin);
            middle += to_glm(vertices_[to]);
        });
        middle /= static_cast<double>(face.corners.size());
        normal = glm::normalize(normal) * handedness;
        const double facing =
            style.projection == Projection::perspective ? -glm::dot(normal, middle) : normal.z;
        if (!std::isfinite(facing + middle.z) || (facing <= 0 && !style.back_faces)) continue;
        seen.depth = middle.z;
        seen.light = std::max(0.0, glm::dot(facing < 0 ? -normal : normal, light));
        faces_.push_back(seen);
    }
}

/// A pixel is in a polygon if it is in an odd number of the triangles that fan out from one corner.
void MeshPainter::fill(Canvas& canvas, const Seen& seen, const Lens& lens, const Pen& pen) {
    outline_.clear();
    for_each_edge(seen, [&](int from, int to) {
        glm::dvec3 a = to_glm(vertices_[from]), b = to_glm(vertices_[to]);
        if (!lens.project(a, b)) return;
        for (const Affine::Vector end : {Affine::Vector{a.x, a.y}, Affine::Vector{b.x, b.y}}) {
            if (outline_.empty() || (end != outline_.back() && end != outline_.front()))
                outline_.push_back(end);
        }
    });
    fan_.clear();
    int left = INT_MAX, right = INT_MIN;
    for (std::size_t corner = 2; corner < outline_.size(); ++corner) {
        const TriangleSpans spans{outline_[0], outline_[corner - 1], outline_[corner], canvas.visible()};
        if (spans.area().empty()) continue;
        left = std::min(left, spans.area().x);
        right = std::max(right, spans.area().right());
        fan_.push_back(spans);
    }
    if (fan_.empty()) return;
    Stencil stencil{canvas, pen};
    stencil.draw(left, right, [&](int from, int to) {
        for (const TriangleSpans& spans : fan_) {
            for (int x = std::max(from, spans.area().x); x < std::min(to, spans.area().right()); ++x) {
                const auto [top, bottom] = spans.span(x);
                stencil.toggle(x, top, bottom);
            }
        }
    });
}

/// Draws each edge once, with the nearest face that has it.
void MeshPainter::draw_wireframe(Canvas& canvas, const Lens& lens, const MeshStyle& style) {
    edges_.clear();
    for (int face = 0; face < std::ssize(faces_); ++face) {
        for_each_edge(faces_[face], [&](int from, int to) {
            edges_.push_back({std::min(from, to), std::max(from, to), face});
        });
    }
    std::sort(edges_.begin(), edges_.end(), [](const Edge& a, const Edge& b) {
        return std::tie(a.from, a.to, b.face) < std::tie(b.from, b.to, a.face);
    });
    const auto same_ends = [](const Edge& a, const Edge& b) { return a.from == b.from && a.to == b.to; };
    edges_.erase(std::unique(edges_.begin(), edges_.end(), same_ends), edges_.end());
    std::sort(edges_.begin(), edges_.end(), [](const Edge& a, const Edge& b) { return a.face < b.face; });
    for (const Edge& edge : edges_) {
        lens.draw_edge(canvas, vertices_[edge.from], vertices_[edge.to],
                       pen_for(*faces_[edge.face].face, style));
    }
}

}  // namespace inkmine
