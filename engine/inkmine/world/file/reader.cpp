#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/file/json.hpp>
#include <inkmine/world/file/place.hpp>
#include <inkmine/world/file/stored.hpp>
#include <inkmine/world/world_file.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace inkmine::file {
namespace {

using nlohmann::json;

/// A key's value, or null if it is absent or JSON's null.
const json* member_of(const json& object, std::string_view key) {
    if (!object.is_object()) return nullptr;
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

std::string_view name_in(const json& object) {
    const json* name = member_of(object, "name");
    return name != nullptr && name->is_string() ? std::string_view{name->get_ref<const std::string&>()} : "";
}

[[noreturn]] void refuse_type(const json& value, const Place& place, std::string_view expected) {
    const std::string found = value.is_string()   ? "the text " + quote(value.get_ref<const std::string&>())
                              : value.is_array()  ? fmt::format("a list of {}", value.size())
                              : value.is_object() ? "an object"
                                                  : value.dump();
    place.refuse(fmt::format("expected {}, but found {}", expected, found));
}

const std::string& read_text(const json& value, const Place& place) {
    if (!value.is_string()) refuse_type(value, place, "text in quotes");
    return value.get_ref<const std::string&>();
}

int read_number(const json& value, const Place& place, Range range) {
    const double number = value.is_number() ? value.get<double>() : NAN;
    if (!(number >= range.low && number <= range.high) || number != std::floor(number)) {
        refuse_type(value, place, fmt::format("a whole number from {} to {}", range.low, range.high));
    }
    return static_cast<int>(number);
}

/// Which of `names` the value is, in any letter case.
std::size_t read_name(const json& value, const Place& place, std::string_view what,
                      std::span<const std::string_view> names) {
    const std::string& word = read_text(value, place);
    const auto found = std::ranges::find(names, lower_case(trim(word)));
    if (found == names.end()) place.refuse_unknown(what, word, names);
    return found - names.begin();
}

void check_keys(const json& object, const Place& place, std::span<const std::string_view> known) {
    if (!object.is_object()) refuse_type(object, place, "an object in { }");
    for (const auto& entry : object.get_ref<const json::object_t&>()) {
        if (std::ranges::find(known, entry.first) == known.end())
            place.refuse_unknown("key", entry.first, known);
    }
}

void check_list(const json& list, const Place& place, Range length) {
    if (!list.is_array()) refuse_type(list, place, "a list in [ ]");
    if (std::ssize(list) < length.low || std::ssize(list) > length.high) {
        place.refuse(fmt::format("the list must have {1} to {2} entries, not {0}", list.size(), length.low,
                                 length.high));
    }
}

template <Record T>
std::vector<std::string_view> keys_of() {
    std::vector<std::string_view> keys;
    if constexpr (requires { T::kind; }) keys = {kind_key};
    if constexpr (std::same_as<T, Room>) keys = {number_key};
    if constexpr (std::same_as<T, World>) keys = {version_key, "$schema"};
    for_each_key<T>([&](const Field& field, const auto& /*default_value*/) { keys.push_back(field.key); });
    return keys;
}

/// Frames must be of one size: `size`, or else that of the first.
void check_frames(const std::vector<Sprite>& frames, const Place& place, std::optional<Size> size) {
    for (int i = 0; i < std::ssize(frames); ++i) {
        const Size want = size.value_or(frames[0].size()), have = frames[i].size();
        if (have == want) continue;
        place.field("frames").element(i).refuse(
            fmt::format("it is {}×{}, but must be {}×{}", have.width, have.height, want.width, want.height));
    }
}

class Reader {
public:
    /// Numbers the rooms first, because anything may refer to a later one by name.
    explicit Reader(const json& root) {
        const json* rooms = member_of(root, "rooms");
        if (rooms == nullptr || !rooms->is_array()) return;
        int next = 0;
        for (const json& room : *rooms) {
            const Place place{nullptr, "rooms", next, name_in(room)};
            if (const json* number = member_of(room, number_key)) {
                const int given = read_number(*number, place.field(number_key), {0, max_room_number});
                if (given < next) {
                    place.refuse(
                        fmt::format("its number is {}, but it follows room {}; list rooms in order of number",
                                    given, next - 1));
                }
                next = given;
            }
            if (next > max_room_number) place.refuse(fmt::format("room numbers end at {}", max_room_number));
            ids_.push_back(RoomId{next++});
            by_name_.emplace(place.name, ids_.back());
        }
    }

    [[nodiscard]] const std::vector<RoomId>& room_ids() const { return ids_; }

    template <class T>
    void read(T& value, const json& source, const Place& place, Range range) const {
        if constexpr (StoredOtherwise<T>) {
            Form<T> form{};
            read(form, source, place, any_length);
            restore_at(value, form, place);
        } else if constexpr (Record<T>) {
            static const std::vector<std::string_view> keys = keys_of<T>();
            check_keys(source, place, keys);
            value = T{};  // What is left out has the record's own default, whatever its owner's is.
            read_fields(value, source, place);
            if constexpr (std::same_as<T, Tile>) check_frames(value.frames, place, Size{8, 8});
            if constexpr (std::same_as<T, SpriteSheet>) check_frames(value.frames, place, {});
        } else if constexpr (Optional<T>) {
            value = typename T::value_type{};
            read(*value, source, place, range);
        } else if constexpr (List<T>) {
            check_list(source, place, range);
            value.resize(source.size());
            for (int i = 0; i < std::ssize(value); ++i) {
                const int index = std::same_as<typename T::value_type, Room> ? number_of(ids_[i]) : i;
                read(value[i], source[i], place.element(index, name_in(source[i])), list_element_range);
            }
        } else if constexpr (Choice<T>) {
            read_choice(value, source, place);
        } else if constexpr (Named<T>) {
            value = static_cast<T>(read_name(source, place, "value", names_of(value)));
        } else {
            read_leaf(value, source, place, range);
        }
    }

private:
    template <class T>
    static void restore_at(T& value, const Form<T>& form, const Place& place) {
        try {
            restore(value, form);
        } catch (const Error& error) {
            place.refuse(error.what());
        }
    }

    template <Record T>
    void read_fields(T& record, const json& object, const Place& place) const {
        T::describe([&]<class Value>(Value T::*member, const Field& field) {
            if constexpr (Record<Value>) {
                if (field.key.empty()) return read_fields(record.*member, object, place);
            } else if constexpr (Record<Form<Value>>) {
                Form<Value> form;
                read_fields(form, object, place);
                return restore_at(record.*member, form, place);
            }
            if (const json* value = member_of(object, field.key)) {
                read(record.*member, *value, place.field(field.key), field.range);
            } else if (field.need == Need::required) {
                place.refuse(quote(field.key) + " is missing");
            }
        });
    }

    template <Choice T>
    void read_choice(T& choice, const json& object, const Place& place) const {
        if (!object.is_object()) refuse_type(object, place, "an object in { }");
        const json* kind = member_of(object, kind_key);
        if (kind == nullptr) place.refuse(quote(kind_key) + " is missing");
        std::vector<std::string_view> kinds;
        for_each_kind<T>([&](const auto& record) { kinds.push_back(record.kind); });
        const std::string_view wanted = kinds[read_name(*kind, place, "kind", kinds)];
        for_each_kind<T>([&](auto record) {
            if (record.kind != wanted) return;
            read(record, object, place, {});
            choice = std::move(record);
        });
    }

    static void read_leaf(int& value, const json& source, const Place& place, Range range) {
        value = read_number(source, place, range);
    }
    static void read_leaf(bool& value, const json& source, const Place& place, Range /*range*/) {
        if (!source.is_boolean()) refuse_type(source, place, "true or false");
        value = source.get<bool>();
    }
    static void read_leaf(std::string& value, const json& source, const Place& place, Range /*range*/) {
        value = read_text(source, place);
    }
    static void read_leaf(Point& value, const json& source, const Place& place, Range range) {
        if (!source.is_array() || source.size() != 2)
            refuse_type(source, place, "two numbers, such as [4, 13]");
        value = {read_number(source[0], place, range), read_number(source[1], place, range)};
    }
    static void read_leaf(Cell& value, const json& source, const Place& place, Range range) {
        Point pair;
        read_leaf(pair, source, place, range);
        value = {pair.x, pair.y};
    }
    static void read_leaf(Rows& value, const json& source, const Place& place, Range /*range*/) {
        check_list(source, place, any_length);
        value.rows.reserve(source.size());
        for (const json& row : source) value.rows.push_back(read_text(row, place));
    }

    void read_leaf(RoomId& value, const json& source, const Place& place, Range /*range*/) const {
        if (source.is_number()) {
            value = RoomId{read_number(source, place, {0, max_room_number})};
            return;
        }
        if (!source.is_string()) refuse_type(source, place, "a room's name or number");
        const std::string& name = read_text(source, place);
        const auto [first, end] = by_name_.equal_range(name);
        if (first == end) {
            std::vector<std::string_view> names;
            names.reserve(by_name_.size());
            for (const auto& room : by_name_) names.push_back(room.first);
            place.refuse_unknown("room", name, names);
        }
        if (std::next(first) != end)
            place.refuse(fmt::format("several rooms are called {}; give a number", quote(name)));
        value = first->second;
    }

    void read_leaf(SpriteSheets& sheets, const json& source, const Place& place, Range /*range*/) const {
        if (!source.is_object()) refuse_type(source, place, "an object in { }");
        for (const auto& [name, sheet] : source.get_ref<const json::object_t&>()) {
            read(sheets[name], sheet, place.element(0, name), {});
        }
    }

    std::vector<RoomId> ids_;
    std::multimap<std::string_view, RoomId> by_name_;
};

void check_version(const json& root) {
    const json* version = member_of(root, version_key);
    if (version == nullptr)
        fail("this is not an Inkmine world: it lacks {}: {}", quote(version_key), world_format_version);
    const int number = read_number(*version, {nullptr, version_key}, {1, 1'000'000});
    if (number > world_format_version) {
        fail("the world has format version {}, but this Inkmine reads up to version {}; use a newer Inkmine",
             number, world_format_version);
    }
}

}  // namespace
}  // namespace inkmine::file

namespace inkmine {

World parse_world(std::string_view text) {
    const nlohmann::json root = file::parse_json(text);
    file::check_version(root);
    const file::Reader reader{root};
    World world;
    reader.read(world, root, {}, {});
    for (std::size_t i = 0; i < world.rooms.size(); ++i) world.rooms[i].id = reader.room_ids()[i];
    return world;
}

World load_world(const std::filesystem::path& path) {
    const std::string text = read_file(path, max_world_bytes);
    return naming(path_text(path), [&] { return parse_world(text); });
}

}  // namespace inkmine
