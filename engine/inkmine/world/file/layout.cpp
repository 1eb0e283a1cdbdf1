#include <inkmine/world/file/layout.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace inkmine::file {

std::string json_string(std::string_view text) {
    // Nearly all of a world is rows that need no escapes, and the library is slow to set up for each.
    static constexpr auto plain = [] {
        std::array<bool, 256> table{};
        for (int byte = ' '; byte <= '~'; ++byte) table[byte] = byte != '"' && byte != '\\';
        return table;
    }();
    if (!std::ranges::all_of(text, [](unsigned char byte) { return plain[byte]; }))
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::string quoted(text.size() + 2, '"');
    std::ranges::copy(text, quoted.begin() + 1);
    return quoted;
}

void Parts::add(std::string_view value) {
    if (!lines_.empty()) lines_ += ",\n";
    lines_ += value;
    tall_ = tall_ || value.find('\n') != std::string_view::npos;
}

void Parts::add(std::string_view key, std::string_view value) {
    add(json_string(key).append(": ").append(value));
}

std::string Parts::join(char open, char close, bool one_per_line) const {
    const bool tall = (one_per_line || tall_) && !lines_.empty();
    const std::string_view margin = tall ? "\n" : "";
    std::string text;
    text.reserve(lines_.size() + 4);
    text.append(1, open).append(margin).append(lines_).append(margin).append(1, close);
    if (!tall) std::ranges::replace(text, '\n', ' ');
    return text;
}

std::string indented(std::string_view text) {
    std::string whole;
    whole.reserve(3 * text.size());
    for (std::size_t depth = 0; !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.front() == ']' || line.front() == '}') --depth;
        whole.append(2 * depth, ' ').append(line) += '\n';
        if (line.back() == '[' || line.back() == '{') ++depth;
    }
    return whole;
}

}  // namespace inkmine::file
