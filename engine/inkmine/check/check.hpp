#pragma once
#include <inkmine/check/limits.hpp>
#include <inkmine/game/recording.hpp>
#include <inkmine/world/problems.hpp>

#include <memory>

namespace inkmine::check {

enum class Verdict : std::uint8_t {
    finishable,  ///< There is a route that loses no life, and it has been replayed.
    impossible,  ///< It is proved that no game finishes, even by losing lives.
    unknown,     ///< A limit was reached first, or every way that is left loses a life.
};
constexpr auto names_of(Verdict /*unused*/) {
    return name_list("finishable", "impossible", "unknown");
}

/// Where something is that the player must get to.
struct Spot {
    enum class What : std::uint8_t { item, portal, ending };  ///< An ending is a trigger that wins.

    RoomId room{};
    Cell cell;
    What what = What::item;

    friend bool operator==(const Spot&, const Spot&) = default;
};

constexpr auto names_of(Spot::What /*unused*/) {
    return name_list("item", "portal", "ending");
}

struct Report {
    Verdict verdict = Verdict::unknown;
    std::string summary;  ///< The route's length, the proof, or how far the search got.
    bool final = false;   ///< More time would not change the verdict.
    std::optional<Recording> route;
    /// These are proved to be out of reach. A game can have some and still be finishable.
    std::vector<Spot> unreachable_items, unreachable_exits;
    std::vector<Problem> warnings;
};

struct Survey;

/// Finds out whether a world can be finished. It keeps what it learns, so later questions are quicker.
/// The world must have a room, and outlive it. One thread may use it at a time.
class Checker {
public:
    static constexpr int no_end = 1 << 30;

    explicit Checker(const World& world);
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    ~Checker();

    /// Whether the game can be won or, given one of its rooms, whether its portal can be taken. For a room
    /// with none, whether its items can be collected from an entrance that the game reaches.
    ///
    /// The same world always gives the same route. The search for one gives up after `most_tries`, each of
    /// which takes some milliseconds; with 0 there are only the proofs and the warnings. Running out
    /// of memory, whether the cap's or the system's, gives `unknown`.
    [[nodiscard]] Report check(std::optional<RoomId> room, const Limits& limits, int most_tries = no_end);

    /// The cells of a room that the player's feet might be in while he stands, as far as earlier checks have
    /// surveyed the whole game.
    [[nodiscard]] std::vector<Cell> standing_cells(RoomId room) const;
    /// What those checks rest on, or null before the first.
    [[nodiscard]] const Survey* whole_survey() const;

private:
    class Work;
    std::unique_ptr<Work> work_;
};

}  // namespace inkmine::check
