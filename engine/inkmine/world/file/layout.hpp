#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace inkmine::file {

/// JSON on its way to text. Each part is already written; what remains is to choose between one line and
/// one part to a line.
class Parts {
public:
    void add(std::string value) { parts_.push_back(std::move(value)); }
    void add(std::string_view key, std::string_view value);

    [[nodiscard]] std::string list(bool one_per_line) const { return join('[', ']', one_per_line); }
    /// An object takes one line unless one of its values takes several.
    [[nodiscard]] std::string object(bool one_per_line = false) const;

private:
    [[nodiscard]] std::string join(char open, char close, bool one_per_line) const;
    std::vector<std::string> parts_;
};

}  // namespace inkmine::file
