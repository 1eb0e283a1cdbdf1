#pragma once
#include <inkmine/display/canvas.hpp>
#include <inkmine/display/mesh.hpp>
#include <inkmine/display/triangle_spans.hpp>

#include <functional>
#include <span>

namespace inkmine {

enum class Projection : std::uint8_t { perspective, orthographic };

enum class Surface : std::uint8_t {
    shaded,     ///< Each face is dithered by how squarely it meets the light, and hides what is behind it.
    outlined,   ///< Shaded, with solid edges.
    wireframe,  ///< Edges alone.
};

/// How meshes are seen.
struct MeshStyle {
    Surface surface = Surface::shaded;
    Projection projection = Projection::perspective;
    /// Pixels to a unit of length; in perspective, at a distance of 1. Nothing shows unless it is positive.
    double zoom = 200;
    /// Where the line of sight meets the canvas. Without it, that is the canvas's middle.
    std::optional<Point> centre{};
    /// In perspective, whatever is nearer than this is cut away. It must be positive.
    double near_plane = 0.1;
    bool back_faces = false;    ///< Also draws the faces that are turned away.
    Vector3 light{-1, 1, 1.5};  ///< Towards the light.
    double ambient = 0.1;       ///< The shade of a face in shadow, from 0 to 1.
    /// Colours given here replace the materials'. Its mode and pattern apply to edges.
    Pen pen{};
};

struct PosedMesh {
    std::reference_wrapper<const Mesh> mesh;
    Pose pose;
};

/// Draws meshes face by face, from the furthest to the nearest by the mean depth of their corners. Faces that
/// cut through each other, or a long one beside a short one, can thus come in the wrong order.
///
/// Keep a painter from frame to frame: once its working memory has grown, it never allocates.
class MeshPainter {
public:
    /// A face with a corner that is not a number is left out. Throws an Error if one names a missing vertex.
    void draw(Canvas& canvas, const Mesh& mesh, const Pose& pose, const MeshStyle& style = {}) {
        draw(canvas, std::array{PosedMesh{mesh, pose}}, style);
    }
    /// Sorts the faces of all the meshes together.
    void draw(Canvas& canvas, std::span<const PosedMesh> meshes, const MeshStyle& style = {});

private:
    struct Lens;
    struct Seen {
        const Face* face;
        int first_vertex;  ///< Where its mesh starts in `vertices_`.
        int order;         ///< Settles ties.
        double depth, light;
    };
    struct Edge {
        int from, to;  ///< Places in `vertices_`, the lower first.
        int face;      ///< A place in `faces_`.
    };

    void gather(const PosedMesh& posed, const MeshStyle& style);
    void fill(Canvas& canvas, const Seen& seen, const Lens& lens, const Pen& pen);
    void draw_wireframe(Canvas& canvas, const Lens& lens, const MeshStyle& style);
    template <class Visit>
    static void for_each_edge(const Seen& seen, Visit visit);

    std::vector<Vector3> vertices_;  ///< As posed.
    std::vector<Seen> faces_;
    std::vector<Edge> edges_;
    std::vector<Affine::Vector> outline_;
    std::vector<TriangleSpans> fan_;
};

}  // namespace inkmine
