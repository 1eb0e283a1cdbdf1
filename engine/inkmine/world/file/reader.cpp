#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/file/json.hpp>
#include <inkmine/world/file/place.hpp>
#include <inkmine/world/file/stored.hpp>
#include <inkmine/world/world_file.hpp>

#include <algorithm>
#include <cmath>

namespace inkmine::file {
namespace {

using Type = Json::Type;

std::string_view name_in(const Json& object) {
    const Json* name = object.find("name");
    return name != nullptr && name->is(Type::text) ? name->text() : "";
}

std::string words_for(const Json& value) {
    switch (value.type()) {
        case Type::null: return "null";
        case Type::boolean: return fmt::format("{}", value.boolean());
        case Type::number: return fmt::format("{}", value.number());
        case Type::text: return "the text " + quote(value.text());
        case Type::list: return fmt::format("a list of {}", value.list().size());
        case Type::object: break;
    }
    return "an object";
}

[[noreturn]] void refuse_type(const Json& value, const Place& place, std::string_view expected) {
    place.refuse(fmt::format("expected {}, but found {}", expected, words_for(value)));
}

std::string_view read_text(const Json& value, const Place& place) {
    if (!value.is(Type::text)) refuse_type(value, place, "text in quotes");
    return value.text();
}

int read_number(const Json& value, const Place& place, Range range) {
    const double number = value.is(Type::number) ? value.number() : NAN;
    if (!(number >= range.low && number <= range.high) || number != std::floor(number)) {
        refuse_type(value, place, fmt::format("a whole number from {} to {}", range.low, range.high));
    }
    return static_cast<int>(number);
}

/// Which of `names` the value is, in any letter case.
std::size_t read_name(const Json& value, const Place& place, std::string_view what,
                      std::span<const std::string_view> names) {
    const std::string_view word = read_text(value, place);
    const auto found = std::ranges::find(names, lower_case(trim(word)));
    if (found == names.end()) place.refuse_unknown(what, word, names);
    return found - names.begin();
}

std::span<const Json::Member> read_object(const Json& value, const Place& place) {
    if (!value.is(Type::object)) refuse_type(value, place, "an object in { }");
    return value.object();
}

void check_keys(const Json& object, const Place& place, std::span<const std::string_view> known) {
    for (const Json::Member& member : read_object(object, place)) {
        if (std::ranges::find(known, member.key) == known.end())
            place.refuse_unknown("key", member.key, known);
    }
}

std::span<const Json> read_list(const Json& value, const Place& place, Range length) {
    if (!value.is(Type::list)) refuse_type(value, place, "a list in [ ]");
    const std::span<const Json> list = value.list();
    if (std::ssize(list) < length.low || std::ssize(list) > length.high) {
        place.refuse(fmt::format("the list must have {1} to {2} entries, not {0}", list.size(), length.low,
                                 length.high));
    }
    return list;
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
    explicit Reader(const Json& root) {
        const Json* rooms = root.find("rooms");
        if (rooms == nullptr || !rooms->is(Type::list)) return;
        int next = 0;
        for (const Json& room : rooms->list()) {
            const Place place{nullptr, "rooms", next, name_in(room)};
            if (const Json* number = room.find(number_key)) {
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
    void read(T& value, const Json& source, const Place& place, Range range) const {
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
            const std::span<const Json> list = read_list(source, place, range);
            value.resize(list.size());
            for (int i = 0; i < std::ssize(value); ++i) {
                const int index = std::same_as<typename T::value_type, Room> ? number_of(ids_[i]) : i;
                read(value[i], list[i], place.element(index, name_in(list[i])), list_element_range);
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
    void read_fields(T& record, const Json& object, const Place& place) const {
        T::describe([&]<class Value>(Value T::*member, const Field& field) {
            if constexpr (Record<Value>) {
                if (field.key.empty()) return read_fields(record.*member, object, place);
            } else if constexpr (Record<Form<Value>>) {
                Form<Value> form;
                read_fields(form, object, place);
                return restore_at(record.*member, form, place);
            }
            if (const Json* value = object.find(field.key)) {
                read(record.*member, *value, place.field(field.key), field.range);
            } else if (field.need == Need::required) {
                place.refuse(quote(field.key) + " is missing");
            }
        });
    }

    template <Choice T>
    void read_choice(T& choice, const Json& object, const Place& place) const {
        read_object(object, place);
        const Json* kind = object.find(kind_key);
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

    static void read_leaf(int& value, const Json& source, const Place& place, Range range) {
        value = read_number(source, place, range);
    }
    static void read_leaf(bool& value, const Json& source, const Place& place, Range /*range*/) {
        if (!source.is(Type::boolean)) refuse_type(source, place, "true or false");
        value = source.boolean();
    }
    static void read_leaf(std::string& value, const Json& source, const Place& place, Range /*range*/) {
        value = read_text(source, place);
    }
    static void read_leaf(Point& value, const Json& source, const Place& place, Range range) {
        if (!source.is(Type::list) || source.list().size() != 2)
            refuse_type(source, place, "two numbers, such as [4, 13]");
        value = {read_number(source.list()[0], place, range), read_number(source.list()[1], place, range)};
    }
    static void read_leaf(Cell& value, const Json& source, const Place& place, Range range) {
        Point pair;
        read_leaf(pair, source, place, range);
        value = {pair.x, pair.y};
    }
    static void read_leaf(Rows& value, const Json& source, const Place& place, Range /*range*/) {
        const std::span<const Json> rows = read_list(source, place, any_length);
        value.rows.reserve(rows.size());
        for (const Json& row : rows) value.rows.emplace_back(read_text(row, place));
    }

    void read_leaf(RoomId& value, const Json& source, const Place& place, Range /*range*/) const {
        if (source.is(Type::number)) {
            value = RoomId{read_number(source, place, {0, max_room_number})};
            return;
        }
        if (!source.is(Type::text)) refuse_type(source, place, "a room's name or number");
        const std::string_view name = source.text();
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

    void read_leaf(SpriteSheets& sheets, const Json& source, const Place& place, Range /*range*/) const {
        for (const auto& [name, sheet] : read_object(source, place)) {
            read(sheets[std::string{name}], sheet, place.element(0, name), {});
        }
    }

    std::vector<RoomId> ids_;
    std::multimap<std::string_view, RoomId> by_name_;
};

void check_version(const Json& root) {
    const Json* version = root.find(version_key);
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
    const file::JsonDocument document{text};
    const file::Json& root = document.root();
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
