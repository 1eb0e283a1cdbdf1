#include <inkmine/base/error.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>

#include <algorithm>

namespace inkmine {

std::string_view without_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string_view take_line(std::string_view& text) {
    const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
    const std::string_view line{text.begin(), std::ranges::find_if(text, ends_line)};
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

std::pair<std::string, std::string_view> key_and_value(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return {};
    const std::string_view value = trim(line.substr(equals + 1));
    // A # at either end is part of the value, since keys are called "#" and "Keypad #".
    const std::size_t comment = value.substr(0, value.size() - 1).find('#', 1);
    return {lower_case(trim(line.substr(0, equals))), trim(value.substr(0, comment))};
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    std::size_t number = 1;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i + 1).starts_with('\n'))) ++number;
    }
    return number;
}

void require_utf8(std::string_view text) {
    if (const std::size_t valid = std::min(utf8_length(text), text.find('\0')); valid < text.size())
        fail("line {}: this is not UTF-8 text; save the file as UTF-8", line_at(text, valid));
}

}  // namespace inkmine
