#include <inkmine/world/file/layout.hpp>
#include <inkmine/world/file/stored.hpp>
#include <inkmine/world/world_file.hpp>

#include <fmt/core.h>

namespace inkmine::file {
namespace {

template <class T>
Parts schema_of(Range range);

Parts of_type(std::string_view type) {
    Parts parts;
    parts.add("type", json_string(type));
    return parts;
}

Parts list_of(const Parts& element, Range length) {
    Parts parts = of_type("array");
    if (length.low > 0) parts.add("minItems", std::to_string(length.low));
    parts.add("maxItems", std::to_string(length.high));
    parts.add("items", element.object());
    return parts;
}

std::string described(Parts parts, std::string_view help) {
    parts.add("description", json_string(help));
    return parts.object();
}

template <Record T>
Parts record_schema() {
    Parts parts = of_type("object"), properties, required;
    const auto add_constant = [&](std::string_view key, const std::string& value) {
        properties.add(key, fmt::format(R"({{"const": {}}})", value));
        required.add(json_string(key));
    };
    if constexpr (requires { T::kind; }) {
        parts.add("description", json_string(T::about));
        add_constant(kind_key, json_string(T::kind));
    } else if constexpr (std::same_as<T, World>) {
        parts.add("$schema", R"("http://json-schema.org/draft-07/schema#")");
        parts.add("title", R"("Inkmine world")");
        properties.add("$schema", of_type("string").object());
        add_constant(version_key, std::to_string(world_format_version));
    } else if constexpr (std::same_as<T, Room>) {
        properties.add(number_key,
                       described(schema_of<int>({0, max_room_number}),
                                 "Its number, if that is not one more than the previous room's."));
    }
    for_each_key<T>([&]<class Value>(const Field& field, const Value& default_value) {
        Parts property = schema_of<Value>(field.range);
        const bool needed = field.need == Need::required;
        if (needed) required.add(json_string(field.key));
        if constexpr (std::is_integral_v<Value>) {
            if (!needed) property.add("default", fmt::format("{}", default_value));
        } else if constexpr (Named<Value>) {
            if (!needed) property.add("default", json_string(name_of(default_value)));
        }
        properties.add(field.key, described(property, field.help));
    });
    parts.add("required", required.list(false));
    parts.add("additionalProperties", "false");
    parts.add("properties", properties.object(true));
    return parts;
}

template <class T>
Parts schema_of(Range range) {
    Parts parts, options;
    if constexpr (StoredOtherwise<T>) {
        return schema_of<Form<T>>(any_length);
    } else if constexpr (Record<T>) {
        return record_schema<T>();
    } else if constexpr (Optional<T>) {
        return schema_of<typename T::value_type>(range);
    } else if constexpr (List<T>) {
        return list_of(schema_of<typename T::value_type>(list_element_range), range);
    } else if constexpr (Choice<T>) {
        for_each_kind<T>([&]<class Kind>(const Kind&) { options.add(record_schema<Kind>().object()); });
        parts.add("oneOf", options.list(true));
    } else if constexpr (Named<T>) {
        for (const std::string_view name : names_of(T{})) options.add(json_string(name));
        parts.add("enum", options.list(false));
    } else if constexpr (std::same_as<T, int>) {
        parts = of_type("integer");
        parts.add("minimum", std::to_string(range.low));
        parts.add("maximum", std::to_string(range.high));
    } else if constexpr (std::same_as<T, Point> || std::same_as<T, Cell>) {
        return list_of(schema_of<int>(range), {2, 2});
    } else if constexpr (std::same_as<T, Rows>) {
        return list_of(of_type("string"), {1, SpriteSheet::max_side});
    } else if constexpr (std::same_as<T, RoomId>) {
        parts.add("type", R"(["string", "integer"])");
    } else if constexpr (std::same_as<T, SpriteSheets>) {
        parts = of_type("object");
        parts.add("additionalProperties", record_schema<SpriteSheet>().object());
    } else {
        static_assert(std::same_as<T, bool> || std::same_as<T, std::string>);
        return of_type(std::same_as<T, bool> ? "boolean" : "string");
    }
    return parts;
}

}  // namespace
}  // namespace inkmine::file

namespace inkmine {

std::string world_schema() {
    return file::indented(file::record_schema<World>().object());
}

}  // namespace inkmine
