#include <inkmine/base/error.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/file/json.hpp>
#include <inkmine/world/world.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <istream>
#include <streambuf>

namespace inkmine::file {
namespace {

using nlohmann::json;

/// Text as a stream that can tell how far the parser has come.
class Source : public std::streambuf {
public:
    explicit Source(std::string_view text) {
        char* const first = const_cast<char*>(text.data());  // Only ever read.
        setg(first, first, first + text.size());
    }
    [[nodiscard]] std::size_t offset() const { return gptr() - eback(); }
};

[[noreturn]] void fail_at(std::string_view text, std::size_t offset, std::string_view cause) {
    fail("line {}: {}", line_at(text, offset), cause);
}

/// Builds the document from the parser's events.
class Builder {
public:
    Builder(std::string_view text, const Source& source, json& root)
        : text_{text}, source_{source}, slot_{&root} {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(json::number_integer_t value) { return add(value); }
    bool number_unsigned(json::number_unsigned_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(value); }
    bool binary(json::binary_t& /*value*/) { return add(nullptr); }
    bool start_object(std::size_t /*size*/) { return open(json::object()); }
    bool start_array(std::size_t /*size*/) { return open(json::array()); }
    bool end_object() { return end_array(); }
    bool end_array() {
        open_.pop_back();
        return true;
    }

    bool key(std::string& name) {
        const auto [entry, fresh] = open_.back()->get_ref<json::object_t&>().try_emplace(name);
        if (!fresh) refuse(fmt::format("the key {} is given twice", quote(name)));
        slot_ = &entry->second;
        if (open_.size() == 1 && name == "rooms") rooms_ = slot_;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const json::exception& error) const {
        // The library's text is "[id] parse error at ...: syntax error while parsing X - CAUSE; last read:
        // ...".
        std::string_view cause = error.what();
        const auto dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        if (cause.starts_with("unexpected end of input")) refuse("the file ends too soon");
        const std::size_t last = std::max<std::size_t>(source_.offset(), 1) - 1;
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
    [[noreturn]] void refuse(std::string_view cause) const {
        fail_at(text_, std::max<std::size_t>(source_.offset(), 1) - 1, cause);
    }

    bool add(json value) {
        if (++values_ > max_values)
            refuse(fmt::format("the file holds more than the limit of {} values", max_values));
        if (!open_.empty() && open_.back()->is_array()) {
            if (open_.back() == rooms_ && rooms_->size() == max_rooms) {
                refuse(fmt::format("the world has more than the limit of {} rooms", max_rooms));
            }
            slot_ = &open_.back()->emplace_back();
        }
        *slot_ = std::move(value);
        return true;
    }

    bool open(json container) {
        if (open_.size() == max_nesting)
            refuse(fmt::format("brackets are nested deeper than the limit of {}", max_nesting));
        add(std::move(container));
        open_.push_back(slot_);
        return true;
    }

    std::string_view text_;
    const Source& source_;
    json* slot_;  ///< Where the next value goes.
    const json* rooms_ = nullptr;
    std::vector<json*> open_;
    int values_ = 0;
};

}  // namespace

json parse_json(std::string_view text) {
    require_utf8(text);
    if (trim(without_mark(text)).empty()) fail("the file is empty");
    json root;
    Source source{text};
    std::istream stream{&source};
    Builder builder{text, source, root};
    json::sax_parse(stream, &builder);
    return root;
}

std::string json_string(std::string_view text) {
    // Nearly all of a world is rows that need no escapes, and the library is slow to set up for each.
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain)) return std::string{'"'}.append(text) += '"';
    return json(text).dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace inkmine::file
