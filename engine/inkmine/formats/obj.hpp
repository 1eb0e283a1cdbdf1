#pragma once
#include <inkmine/display/mesh.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace inkmine {

/// The most bytes in an OBJ or MTL file.
inline constexpr std::size_t max_obj_size = std::size_t{64} << 20;

/// Colours by material name.
using Materials = std::map<std::string, Material, std::less<>>;

/// The materials of an MTL file. Each takes the colour nearest in hue to its `Kd`, which is bright if a part
/// of that is 0.9 or more, and black if all are under 0.05.
[[nodiscard]] Materials decode_mtl(std::string_view text);

/// The vertices and faces of a Wavefront OBJ file; its normals, textures, lines and curves are ignored. A
/// face whose material is not in `materials` is white. Throws an Error that names the line of a bad vertex
/// or face, or if there are no faces.
[[nodiscard]] Mesh decode_obj(std::string_view text, const Materials& materials = {});

/// The same from a file, with those of the MTL files that it names that exist. `materials` overrides them.
[[nodiscard]] Mesh load_obj(const std::filesystem::path& path, const Materials& materials = {});

}  // namespace inkmine
