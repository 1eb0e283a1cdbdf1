#pragma once
#include <cassert>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>

namespace inkmine::file {

inline constexpr int max_nesting = 32;
inline constexpr int max_values = 8'000'000;

/// A value in a JsonDocument. A large world has a million, so this is a small view that owns nothing.
class Json {
public:
    enum class Type : std::uint8_t { null, boolean, number, text, list, object };
    struct Member;

    Json() = default;
    explicit Json(bool value) : number_{value ? 1.0 : 0.0}, type_{Type::boolean} {}
    explicit Json(double value) : number_{value}, type_{Type::number} {}
    explicit Json(std::string_view text) : Json{Type::text, text.data(), text.size()} {}
    explicit Json(std::span<const Json> list) : Json{Type::list, list.data(), list.size()} {}
    explicit Json(std::span<const Member> object);

    [[nodiscard]] Type type() const { return type_; }
    [[nodiscard]] bool is(Type type) const { return type_ == type; }

    // Each of these is only for a value of its type.
    [[nodiscard]] bool boolean() const { return number() != 0; }
    [[nodiscard]] double number() const {
        assert(is(Type::number) || is(Type::boolean));
        return number_;
    }
    [[nodiscard]] std::string_view text() const { return {first<char>(Type::text), size_}; }
    [[nodiscard]] std::span<const Json> list() const { return {first<Json>(Type::list), size_}; }
    /// In the order of the file.
    [[nodiscard]] std::span<const Member> object() const;

    /// A key's value. Null if it is absent or JSON's null, or if this is no object.
    [[nodiscard]] const Json* find(std::string_view key) const;

private:
    Json(Type type, const void* first, std::size_t size)
        : first_{first}, size_{static_cast<std::uint32_t>(size)}, type_{type} {}

    template <class T>
    [[nodiscard]] const T* first([[maybe_unused]] Type type) const {
        assert(is(type));
        return static_cast<const T*>(first_);
    }

    union {
        double number_ = 0;
        const void* first_;
    };
    std::uint32_t size_ = 0;
    Type type_ = Type::null;
};

struct Json::Member {
    std::string_view key;
    Json value;
};

class JsonDocument {
public:
    /// Parses `text`, which must outlive it. Throws an Error with the line for bad syntax or encoding, for a
    /// key given twice (one of the two would be lost), and as soon as a limit is passed.
    explicit JsonDocument(std::string_view text);

    [[nodiscard]] const Json& root() const { return root_; }

private:
    std::pmr::monotonic_buffer_resource memory_;
    Json root_;
};

}  // namespace inkmine::file
