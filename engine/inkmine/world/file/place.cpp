#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/file/place.hpp>

#include <algorithm>
#include <functional>
#include <numeric>

namespace inkmine::file {
namespace {

std::string path_words(const Place& place) {
    std::string own;
    if (place.index >= 0) {
        const std::string noun = place.key.ends_with('s')
                                     ? std::string{place.key.substr(0, place.key.size() - 1)}
                                     : quote(place.key) + " entry";
        // Rooms go by their numbers, which start at 0.
        own =
            noun + " " +
            (place.name.empty() ? std::to_string(place.index + (noun == "room" ? 0 : 1)) : quote(place.name));
    } else if (!place.key.empty()) {
        own = quote(place.key);
    }
    const std::string outer = place.outer != nullptr ? path_words(*place.outer) : "";
    return outer.empty() || own.empty() ? outer + own : outer + ", " + own;
}

/// How many letters must be added, removed or changed to turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

void Place::refuse(std::string_view cause) const {
    const std::string words = path_words(*this);
    fail("{}{}{}", words, words.empty() ? "" : ": ", cause);
}

void Place::refuse_unknown(std::string_view what, std::string_view word,
                           std::span<const std::string_view> known) const {
    const std::string lower = lower_case(word.substr(0, 100));
    const auto distance = [&](std::string_view other) {
        return edit_distance(lower, lower_case(other.substr(0, 100)));
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    std::string hint;
    if (nearest != known.end() && distance(*nearest) <= std::min<std::size_t>(2, lower.size() / 2 + 1)) {
        hint = "; did you mean " + quote(*nearest) + "?";
    } else if (known.size() <= 24) {
        for (const std::string_view other : known)
            hint += (hint.empty() ? "; expected one of " : ", ") + quote(other);
    }
    if (std::string accent = accent_hint(word, known, std::identity{}); !accent.empty())
        hint = std::move(accent);
    refuse(fmt::format("unknown {} {}{}", what, quote(word), hint));
}

}  // namespace inkmine::file
