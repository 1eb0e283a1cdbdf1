#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/file/layout.hpp>
#include <inkmine/world/file/stored.hpp>
#include <inkmine/world/world_file.hpp>

#include <unordered_map>

namespace inkmine::file {
namespace {

class Writer {
public:
    explicit Writer(const World& world) : world_{world} {
        for (const Room& room : world.rooms) ++rooms_called_[room.name];
    }

    template <class T>
    [[nodiscard]] std::string write(const T& value) const {
        if constexpr (StoredOtherwise<T>) {
            return write(stored(value));
        } else if constexpr (Record<T>) {
            Parts parts;
            if constexpr (requires { T::kind; }) parts.add(kind_key, json_string(T::kind));
            if constexpr (std::same_as<T, World>) parts.add(version_key, write(world_format_version));
            if constexpr (std::same_as<T, Room>) {
                const int implied = &value == world_.rooms.data() ? 0 : number_of((&value - 1)->id) + 1;
                if (number_of(value.id) != implied) parts.add(number_key, write(number_of(value.id)));
            }
            static const T defaults{};
            write_fields(parts, value, defaults);
            return parts.object(std::same_as<T, World>);
        } else if constexpr (Optional<T>) {
            return write(*value);
        } else if constexpr (List<T>) {
            Parts parts;
            for (const auto& element : value) parts.add(write(element));
            return parts.list(std::is_class_v<typename T::value_type>);
        } else if constexpr (Choice<T>) {
            return std::visit([&](const auto& record) { return this->write(record); }, value);
        } else if constexpr (Named<T>) {
            return json_string(name_of(value));
        } else {
            return write_leaf(value);
        }
    }

private:
    template <Record T>
    void write_fields(Parts& parts, const T& record, const T& defaults) const {
        T::describe([&]<class Value>(Value T::*member, const Field& field) {
            if constexpr (Record<Value>) {
                if (field.key.empty()) return write_fields(parts, record.*member, defaults.*member);
            }
            if constexpr (!Record<Value> && Record<Form<Value>>) {
                write_fields(parts, stored(record.*member), {});
            } else if (field.need == Need::required || record.*member != defaults.*member) {
                parts.add(field.key, write(record.*member));
            }
        });
    }

    static std::string write_leaf(int value) { return std::to_string(value); }
    static std::string write_leaf(bool value) { return value ? "true" : "false"; }
    static std::string write_leaf(const std::string& value) { return json_string(value); }
    static std::string write_leaf(Point value) { return fmt::format("[{}, {}]", value.x, value.y); }
    static std::string write_leaf(Cell value) { return write_leaf(Point{value.column, value.row}); }
    static std::string write_leaf(const Rows& value) {
        Parts parts;
        for (const std::string& row : value.rows) parts.add(json_string(row));
        return parts.list(true);
    }

    /// By name, unless that would not tell it from another room.
    [[nodiscard]] std::string write_leaf(RoomId id) const {
        const Room* room = world_.find_room(id);
        const bool named = room != nullptr && !room->name.empty() && rooms_called_.at(room->name) == 1;
        return named ? write(room->name) : write(number_of(id));
    }

    [[nodiscard]] std::string write_leaf(const SpriteSheets& sheets) const {
        Parts parts;
        for (const auto& [name, sheet] : sheets) parts.add(name, write(sheet));
        return parts.object();
    }

    const World& world_;
    std::unordered_map<std::string_view, int> rooms_called_;
};

}  // namespace
}  // namespace inkmine::file

namespace inkmine {

std::string world_text(const World& world) {
    return file::indented(file::Writer{world}.write(world));
}

void save_world(const World& world, const std::filesystem::path& path) {
    const std::string text = world_text(world);
    // A file that would not open again must never replace one that does.
    naming(path_text(path) + ": cannot save", [&] {
        if (text.size() > max_world_bytes)
            fail("the world is larger than the limit of {} bytes", max_world_bytes);
        return parse_world(text);
    });
    write_file(path, text);
}

}  // namespace inkmine
