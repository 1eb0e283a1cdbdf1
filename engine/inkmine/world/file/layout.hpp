#pragma once
#include <string>
#include <string_view>

namespace inkmine::file {

/// `text` as a JSON string, in its quotes.
[[nodiscard]] std::string json_string(std::string_view text);

/// JSON on its way to text. Each part is already written; what remains is to choose between one line and
/// one part to a line. The whole then goes through `indented`.
class Parts {
public:
    void add(std::string_view value);
    void add(std::string_view key, std::string_view value);

    // These take one line, unless one of the parts takes several.
    [[nodiscard]] std::string list(bool one_per_line) const { return join('[', ']', one_per_line); }
    [[nodiscard]] std::string object(bool one_per_line = false) const { return join('{', '}', one_per_line); }

private:
    [[nodiscard]] std::string join(char open, char close, bool one_per_line) const;

    std::string lines_;  ///< A part to a line.
    bool tall_ = false;
};

/// Text made by Parts, with each line indented to its depth and ended.
[[nodiscard]] std::string indented(std::string_view text);

}  // namespace inkmine::file
