#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/formats/obj.hpp>

#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <sstream>

namespace inkmine {
namespace {

/// A file's text without its byte order mark.
std::string_view checked(std::string_view text, std::string_view kind) {
    if (text.size() > max_obj_size) fail("an {} file may hold at most {} bytes", kind, max_obj_size);
    if (text.find('\0') != std::string_view::npos) fail("this is not an {} file, which is plain text", kind);
    return without_mark(text);
}

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trim(text.substr(word.size()));
    return word;
}

template <class Number>
bool is_number(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc{} && end == word.data() + word.size() && std::isfinite(number);
}

/// Builds a mesh as tinyobjloader reads. That library reads a bad number as zero and gives no line
/// numbers, so each vertex and face is checked against its text here.
class ObjReader : tinyobj::MaterialReader {
public:
    /// MTL files are read only if there is a folder to find them in.
    ObjReader(std::string_view text, Materials materials, std::optional<std::filesystem::path> folder)
        : text_{checked(text, "OBJ")},
          stream_{std::string{text_}},
          materials_{std::move(materials)},
          folder_{std::move(folder)} {}

    Mesh read() && {
        tinyobj::callback_t callbacks;
        callbacks.vertex_cb = [](void* self, float x, float y, float z, float /*w*/) {
            static_cast<ObjReader*>(self)->add_vertex({x, y, z});
        };
        callbacks.index_cb = [](void* self, tinyobj::index_t* indices, int count) {
            static_cast<ObjReader*>(self)->add_face(indices, count);
        };
        callbacks.usemtl_cb = [](void* self, const char* name, int /*id*/) {
            static_cast<ObjReader*>(self)->use_material(trim(name));
        };
        std::string error;
        if (!tinyobj::LoadObjWithCallback(stream_, callbacks, this, this, nullptr, &error))
            fail("{}", trim(error));
        if (mesh_.faces.empty()) fail("the OBJ file has no faces");
        if (highest_vertex_ > std::ssize(mesh_.vertices)) {
            fail("line {}: there is no vertex {}; the file has {}", line_number(highest_vertex_line_),
                 highest_vertex_, mesh_.vertices.size());
        }
        return std::move(mesh_);
    }

private:
    /// The text up to the end of the line that has just been read.
    [[nodiscard]] std::string_view so_far() const {
        const std::string_view read =
            text_.substr(0, stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return read.substr(0, read.find_last_not_of("\r\n") + 1);
    }
    /// What follows that line's keyword, without any comment.
    [[nodiscard]] std::string_view arguments() const {
        std::string_view line = so_far();
        line.remove_prefix(line.find_last_of("\r\n") + 1);
        line = trim(line.substr(0, line.find('#')));
        take_word(line);
        return line;
    }
    [[nodiscard]] static std::ptrdiff_t line_number(std::string_view read) {
        return std::count(read.begin(), read.end(), '\n') + 1;
    }

    void add_vertex(Vector3 vertex) {
        std::string_view rest = arguments();
        for (const double value : {vertex.x, vertex.y, vertex.z}) {
            if (is_number<double>(take_word(rest)) && std::isfinite(value)) continue;
            fail("line {}: a vertex needs three numbers under 1e38, not {}", line_number(so_far()),
                 quote(arguments()));
        }
        mesh_.vertices.push_back(vertex);
    }

    void add_face(const tinyobj::index_t* indices, int count) {
        Face face{{}, material_};
        face.corners.reserve(count);
        std::string_view rest = arguments();
        for (int corner = 0; corner < count && !rest.empty(); ++corner) {
            const std::string_view word = take_word(rest);
            const int given = indices[corner].vertex_index;
            const int number = given < 0 ? static_cast<int>(mesh_.vertices.size()) + given + 1 : given;
            if (!is_number<int>(word.substr(0, word.find('/'))) || number < 1) {
                fail("line {}: {} is not a vertex; they count from 1, or back from -1", line_number(so_far()),
                     quote(word));
            }
            if (number > highest_vertex_) {
                highest_vertex_ = number;
                highest_vertex_line_ = so_far();
            }
            face.corners.push_back(number - 1);
        }
        if (face.corners.size() < 3) {
            fail("line {}: a face needs at least 3 corners, not {}", line_number(so_far()),
                 face.corners.size());
        }
        mesh_.faces.push_back(std::move(face));
    }

    void use_material(std::string_view name) {
        const auto found = materials_.find(name);
        material_ = found == materials_.end() ? Material{} : found->second;
    }

    /// Called for each word of an `mtllib` line, for as long as it returns false.
    bool operator()(const std::string& word, std::vector<tinyobj::material_t>* /*materials*/,
                    std::map<std::string, int>* /*ids*/, std::string* /*warning*/,
                    std::string* /*error*/) override {
        if (!folder_) return true;
        if (read_library(arguments())) return true;  // Some programs write a name with spaces as it is.
        read_library(word);
        return false;
    }

    bool read_library(std::string_view name) {
        const std::filesystem::path path = folder_.value_or("") / to_path(name);
        if (std::error_code ignored; !is_regular_file(path, ignored)) return false;
        const std::string text = read_file(path, max_obj_size);
        materials_.merge(naming(name, [&] { return decode_mtl(text); }));
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    Materials materials_;
    std::optional<std::filesystem::path> folder_;
    Mesh mesh_;
    Material material_;
    int highest_vertex_ = 0;  ///< Checked at the end, since a face may come before its vertices.
    std::string_view highest_vertex_line_;
};

}  // namespace

Materials decode_mtl(std::string_view text) {
    std::istringstream stream{std::string{checked(text, "MTL")}};
    std::map<std::string, int> ids;
    std::vector<tinyobj::material_t> found;
    std::string warning, error;
    tinyobj::LoadMtl(&ids, &found, &stream, &warning, &error);
    Materials materials;
    for (const tinyobj::material_t& material : found) {
        if (material.name.empty()) continue;
        const float red = material.diffuse[0], green = material.diffuse[1], blue = material.diffuse[2];
        const float peak = std::max({red, green, blue});
        const auto bit = [peak](float part, int value) {
            return peak >= 0.05F && part >= peak / 2 ? value : 0;
        };
        materials[std::string{trim(material.name)}] = {
            colour_number(bit(blue, 1) | bit(red, 2) | bit(green, 4)), peak >= 0.9F};
    }
    return materials;
}

Mesh decode_obj(std::string_view text, const Materials& materials) {
    return ObjReader{text, materials, {}}.read();
}

Mesh load_obj(const std::filesystem::path& path, const Materials& materials) {
    const std::string text = read_file(path, max_obj_size);
    return naming(path_text(path), [&] { return ObjReader{text, materials, path.parent_path()}.read(); });
}

}  // namespace inkmine
