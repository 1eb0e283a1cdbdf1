#include <inkmine/world/file/json.hpp>
#include <inkmine/world/file/layout.hpp>

#include <algorithm>

namespace inkmine::file {

void Parts::add(std::string_view key, std::string_view value) {
    parts_.push_back(json_string(key).append(": ").append(value));
}

std::string Parts::object(bool one_per_line) const {
    const auto tall = [](const std::string& part) { return part.find('\n') != std::string::npos; };
    return join('{', '}', one_per_line || std::ranges::any_of(parts_, tall));
}

std::string Parts::join(char open, char close, bool one_per_line) const {
    std::string text{open};
    for (std::string_view part : parts_) {
        const bool first = text.size() == 1;
        text += one_per_line ? (first ? "\n  " : ",\n  ") : (first ? "" : ", ");
        for (auto end = part.find('\n'); end != std::string_view::npos; end = part.find('\n')) {
            text.append(part.substr(0, end)).append("\n  ");
            part.remove_prefix(end + 1);
        }
        text += part;
    }
    if (one_per_line && !parts_.empty()) text += '\n';
    text += close;
    return text;
}

}  // namespace inkmine::file
