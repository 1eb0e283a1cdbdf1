#include <inkmine/base/error.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/file/json.hpp>
#include <inkmine/world/world.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>
#include <unordered_set>

namespace inkmine::file {
namespace {

/// How the parser reads the text. It tells how far that has come, and passes over indentation, which is half
/// of a world's file.
class Cursor {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    /// Every copy takes from the front of `rest`, and all are equal once it is empty.
    explicit Cursor(std::string_view& rest) : rest_{&rest} {}

    char operator*() const { return rest_->front(); }
    Cursor& operator++() {
        const char *next = rest_->data(), *const end = next + rest_->size();
        if (*next++ == '\n') {
            while (end - next > 1 && *next == ' ') ++next;
        }
        *rest_ = {next, end};
        return *this;
    }
    bool operator==(const Cursor& /*end*/) const { return rest_->empty(); }

private:
    std::string_view* rest_;
};

[[noreturn]] void fail_at(std::string_view text, std::size_t offset, std::string_view cause) {
    // The parser checks the encoding too, but says less about it.
    require_utf8(text);
    fail("line {}: {}", line_at(text, offset), cause);
}

/// Builds the document from the parser's events.
class Builder {
public:
    Builder(std::string_view text, std::pmr::memory_resource& memory)
        : text_{text}, rest_{text}, memory_{&memory} {}

    Json build() && {
        nlohmann::json::sax_parse(Cursor{rest_}, Cursor{rest_}, this);
        return values_.front();
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(Json{value}); }
    bool number_integer(std::int64_t value) { return add(Json{static_cast<double>(value)}); }
    bool number_unsigned(std::uint64_t value) { return add(Json{static_cast<double>(value)}); }
    bool number_float(double value, const std::string& /*text*/) { return add(Json{value}); }
    bool string(const std::string& value) { return add(Json{kept(value)}); }
    bool binary(const nlohmann::json::binary_t& /*value*/) { return add({}); }
    bool start_object(std::size_t /*size*/) { return open(); }
    bool start_array(std::size_t /*size*/) { return open(); }

    bool key(const std::string& name) {
        Open& object = open_.back();
        const std::span earlier = std::span{keys_}.subspan(object.first_key);
        // Only the sprites have so many keys that searching them would be slow.
        constexpr std::size_t few = 32;
        if (earlier.size() == few) object.many_keys.emplace(earlier.begin(), earlier.end());
        const std::string_view key = kept(name);
        if (object.many_keys ? !object.many_keys->insert(key).second : std::ranges::count(earlier, key) > 0)
            refuse(fmt::format("the key {} is given twice", quote(name)));
        keys_.push_back(key);
        return true;
    }

    bool end_object() {
        const std::size_t first_value = open_.back().first_value, first_key = open_.back().first_key,
                          count = keys_.size() - first_key;
        auto* const members = memory_.allocate_object<Json::Member>(count);
        for (std::size_t i = 0; i < count; ++i)
            std::construct_at(members + i, Json::Member{keys_[first_key + i], values_[first_value + i]});
        return close(Json{std::span<const Json::Member>{members, count}});
    }

    bool end_array() {
        return close(Json{copied(std::span<const Json>{values_}.subspan(open_.back().first_value))});
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) const {
        // The library's text is "[id] parse error at ...: syntax error while parsing X - CAUSE; last read:
        // ...".
        std::string_view cause = error.what();
        const auto dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        if (cause.starts_with("unexpected end of input")) refuse("the file ends too soon");
        const std::size_t last = last_read();
        if (cause.starts_with("unexpected ']'") || cause.starts_with("unexpected '}'")) {
            const std::string_view before = trim(text_.substr(0, last));
            if (before.ends_with(',')) {
                fail_at(text_, text_.rfind(',', last),
                        "this is not valid JSON: remove the comma after the last entry");
            }
        }
        std::string_view hint;
        if (cause.starts_with("invalid literal")) {
            cause = "a stray word or sign; text needs straight double quotes, and comments are not allowed";
        } else if (cause.starts_with("unexpected") &&
                   (cause.ends_with("expected '}'") || cause.ends_with("expected ']'"))) {
            hint = "; is a comma or a bracket missing before it?";
        }
        // What was last read can be long, and can end in the middle of a character.
        refuse(fmt::format("this is not valid JSON: {}{}",
                           cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200)), hint));
    }

private:
    /// A list or an object that has not ended. Its values and keys so far are at the ends of the builder's.
    struct Open {
        std::size_t first_value = 0, first_key = 0;
        bool is_rooms = false;
        std::optional<std::unordered_set<std::string_view>> many_keys;
    };

    /// The offset of the last character that the parser took, which skipping indentation may have passed.
    [[nodiscard]] std::size_t last_read() const {
        const std::string_view read = text_.substr(0, text_.size() - rest_.size());
        return std::min(read.find_last_not_of(' '), read.size());
    }

    [[noreturn]] void refuse(std::string_view cause) const { fail_at(text_, last_read(), cause); }

    template <class T>
    std::span<const T> copied(std::span<const T> values) {
        T* const first = memory_.allocate_object<T>(values.size());
        return {first, std::uninitialized_copy(values.begin(), values.end(), first)};
    }

    /// A lasting view of the string that has just been read. One with no escapes needs no copy.
    std::string_view kept(std::string_view value) {
        const std::string_view in_text{rest_.data() - 1 - value.size(), value.size()};
        return in_text == value ? in_text : std::string_view{copied(std::span{value}).data(), value.size()};
    }

    bool add(Json value) {
        if (++count_ > max_values)
            refuse(fmt::format("the file holds more than the limit of {} values", max_values));
        if (!open_.empty() && open_.back().is_rooms && values_.size() - open_.back().first_value == max_rooms)
            refuse(fmt::format("the world has more than the limit of {} rooms", max_rooms));
        values_.push_back(value);
        return true;
    }

    /// A place is kept for it just before its values, and is filled in when it ends.
    bool open() {
        if (open_.size() == max_nesting)
            refuse(fmt::format("brackets are nested deeper than the limit of {}", max_nesting));
        add({});
        open_.push_back(
            {values_.size(), keys_.size(), open_.size() == 1 && !keys_.empty() && keys_.back() == "rooms"});
        return true;
    }

    bool close(Json whole) {
        values_.resize(open_.back().first_value);
        values_.back() = whole;
        keys_.resize(open_.back().first_key);
        open_.pop_back();
        return true;
    }

    std::string_view text_, rest_;
    std::pmr::polymorphic_allocator<> memory_;
    std::vector<Open> open_;
    std::vector<Json> values_;
    std::vector<std::string_view> keys_;
    int count_ = 0;
};

}  // namespace

Json::Json(std::span<const Member> object) : Json{Type::object, object.data(), object.size()} {}

std::span<const Json::Member> Json::object() const {
    return {first<Member>(Type::object), size_};
}

const Json* Json::find(std::string_view key) const {
    if (!is(Type::object)) return nullptr;
    const std::span<const Member> members = object();
    const auto found = std::ranges::find(members, key, &Member::key);
    return found == members.end() || found->value.is(Type::null) ? nullptr : &found->value;
}

JsonDocument::JsonDocument(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        require_utf8(text);  // The parser would take it for the end.
    if (trim(without_mark(text)).empty()) fail("the file is empty");
    root_ = Builder{text, memory_}.build();
}

}  // namespace inkmine::file
