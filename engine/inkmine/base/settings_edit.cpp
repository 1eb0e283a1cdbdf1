#include <inkmine/base/lines.hpp>
#include <inkmine/base/settings_edit.hpp>
#include <inkmine/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

namespace inkmine {
namespace {

using Values = std::vector<std::string_view>;

std::map<std::string, Values> values_by_key(std::string_view text) {
    std::map<std::string, Values> values;
    while (!text.empty()) {
        if (const auto [key, value] = key_and_value(take_line(text)); !key.empty())
            values[key].push_back(value);
    }
    return values;
}

/// A `key = value` line, split round its value.
struct Setting {
    std::string_view start, value, comment;

    explicit Setting(std::string_view line) : start{line}, value{key_and_value(line).second} {
        if (value.empty()) return;
        start = line.substr(0, value.data() - line.data());
        comment = line.substr(start.size() + value.size());
    }
};

class SettingsFile {
public:
    explicit SettingsFile(std::string_view text) {
        while (!text.empty()) {
            const std::string_view rest = text, line = take_line(text);
            lines_.push_back({std::string{line}, std::string{rest.substr(
                                                     line.size(), rest.size() - text.size() - line.size())}});
        }
        if (!lines_.empty() && !lines_.front().ending.empty()) ending_ = lines_.front().ending;
    }

    /// Leaves one line for each of `values`, and no other for `key`.
    void set(const std::string& key, Values values) {
        std::vector<std::size_t> outdated;
        std::size_t end = lines_.size();
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            const auto [line_key, value] = key_and_value(lines_[index].text);
            if (line_key != key) continue;
            end = index + 1;
            if (const auto same = std::ranges::find(values, lower_case(value), lower_case);
                same != values.end()) {
                values.erase(same);
            } else {
                outdated.push_back(index);
            }
        }
        auto value = values.begin();
        for (const std::size_t index : outdated) {
            value != values.end() ? change(lines_[index], *value++) : remove(lines_[index]);
        }
        for (; value != values.end(); ++value) insert(end++, fmt::format("{} = {}", key, *value));
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (const Line& line : lines_) text += line.text + line.ending;
        return text;
    }

private:
    struct Line {
        std::string text, ending;
    };

    void change(Line& line, std::string_view value) const {
        const Setting old{line.text};
        std::string text = fmt::format("{}{}{}", old.start, value, old.comment);
        // Nothing can follow a value such as "Keypad #", so its comment moves to the line above.
        if (key_and_value(text).second != value)
            text = fmt::format("{}{}{}{}", trim(old.comment), ending_, old.start, value);
        line.text = std::move(text);
    }

    /// Removes the setting, but keeps any comment on its line.
    static void remove(Line& line) {
        line.text = std::string{trim(Setting{line.text}.comment)};
        if (line.text.empty()) line.ending.clear();
    }

    void insert(std::size_t index, std::string text) {
        if (index > 0 && lines_[index - 1].ending.empty() && !lines_[index - 1].text.empty())
            lines_[index - 1].ending = ending_;
        lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(index), {std::move(text), ending_});
    }

    std::vector<Line> lines_;
    std::string ending_ = "\n";  ///< For new lines.
};

}  // namespace

std::string edit_settings(std::string_view file, std::string_view before, std::string_view after) {
    if (file.empty()) return std::string{after};
    const std::string_view body = without_mark(file), mark = file.substr(0, file.size() - body.size());
    SettingsFile edited{body};
    std::map<std::string, Values> old_values = values_by_key(before), new_values = values_by_key(after);
    for (const auto& old : old_values) new_values.try_emplace(old.first);
    for (const auto& [key, values] : new_values) {
        if (values != old_values[key]) edited.set(key, values);
    }
    return std::string{mark} + edited.text();
}

}  // namespace inkmine
