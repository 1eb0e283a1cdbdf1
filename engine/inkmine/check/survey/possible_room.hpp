#pragma once
#include <inkmine/check/survey/graph.hpp>
#include <inkmine/check/survey/moving_parts.hpp>

#include <unordered_map>

namespace inkmine::check {

/// A set of a room's triggers, a bit for each.
using TriggerSet = Bits<max_stage_triggers>;

/// A room in which each cell that can change has several forms: one for each set of traits that it might have
/// in play.
class PossibleRoom {
public:
    /// Allows for crumbling, but as yet for no trigger.
    PossibleRoom(const Stage& stage, MemoryBudget& memory);

    /// Allows for what a trigger does. Returns whether any cell gains a form.
    bool allow(int trigger);

    /// Whether a cell might hold a tile for which `test` is true.
    [[nodiscard]] bool might(Cell cell, auto&& test) const {
        if (!stage_->contains(cell)) return false;
        const StageCell& fixed = stage_->at(cell);
        if (fixed.live < 0) return test(stage_->tiles[fixed.tile]);
        return std::ranges::any_of(cells_[fixed.live].tiles,
                                   [&](int tile) { return test(stage_->tiles[tile]); });
    }

    /// For each premise, whether it holds or soon could: by standing on a crumbling cell, or through one of
    /// the `expected` triggers. With no `room` the cells are as they are when the room is set up.
    [[nodiscard]] std::vector<char> premises_met(const RoomState* room, TriggerSet expected) const;

    /// A premise that is met when either of two is.
    [[nodiscard]] Premise either(Premise a, Premise b);

    /// How a cell that has several forms is read.
    enum class Reading {
        certain,      ///< It has the traits that all its forms have.
        conceivable,  ///< It has the traits that any has.
        emptiest,     ///< As `certain`, but it is empty if any form is.
    };
    template <Reading How>
    struct View {
        const PossibleRoom& room;

        [[nodiscard]] Size size() const { return room.stage_->size(); }
        [[nodiscard]] bool has(Trait trait, Cell cell) const { return traits(cell).has(trait); }
        [[nodiscard]] Traits traits(Cell cell) const {
            const Forms* forms = room.forms_at(cell);
            if (forms == nullptr) return room.stage_->traits(cell);
            if (How == Reading::emptiest) return forms->always | (forms->sometimes & Traits{Trait::empty});
            return How == Reading::certain ? forms->always : forms->sometimes;
        }
    };
    [[nodiscard]] View<Reading::certain> certain() const { return {*this}; }
    [[nodiscard]] View<Reading::conceivable> conceivable() const { return {*this}; }
    [[nodiscard]] View<Reading::emptiest> emptiest() const { return {*this}; }

    /// A terrain that picks a form for each uncertain cell that it is asked about. Repeating a move until
    /// `next` fails tries every combination that the move can tell apart.
    class Guessing {
    public:
        /// With `lifts`, they are wherever they might bear him. Without, they are elsewhere.
        Guessing(PossibleRoom& room, const MovingParts* lifts) : room_{room}, lifts_{lifts} {}

        [[nodiscard]] Size size() const { return room_.stage_->size(); }
        [[nodiscard]] bool has_exit(Edge edge) const { return room_.stage_->has_exit(edge); }
        [[nodiscard]] Traits traits(Cell cell) const {
            const Forms* forms = room_.forms_at(cell);
            return forms != nullptr ? guess(*forms) : room_.stage_->traits(cell);
        }
        [[nodiscard]] bool has(Trait trait, Cell cell) const {
            const Forms* forms = room_.forms_at(cell);
            if (forms == nullptr) return room_.stage_->traits(cell).has(trait);
            return forms->sometimes.has(trait) && (forms->always.has(trait) || guess(*forms).has(trait));
        }

        [[nodiscard]] bool has_lift_under(Point at) const {
            return lifts_ != nullptr && lifts_->might_bear(at);
        }
        [[nodiscard]] bool lift_breaks_fall(Point at) const {
            return lifts_ != nullptr && lifts_->might_break_fall(at);
        }

        /// The premise that the cells are in the forms guessed since the last `next`.
        [[nodiscard]] Premise premise();
        bool next();

    private:
        [[nodiscard]] Traits guess(const auto& forms) const {
            const auto cell = static_cast<std::uint16_t>(&forms - room_.cells_.data());
            std::size_t i = 0;
            while (i < asked_ && guesses_[i].cell != cell) ++i;
            if (i == asked_ && asked_++ >= repeated_) guesses_.at(i) = {cell, 0};
            return forms.forms[guesses_[i].form].traits;
        }

        PossibleRoom& room_;
        const MovingParts* lifts_;
        struct Guess {
            std::uint16_t cell, form;
        };
        mutable std::array<Guess, 20>
            guesses_{};  ///< A move looks at no more than four columns of five cells.
        mutable std::size_t asked_ = 0;
        std::size_t repeated_ = 0;  ///< How many of the guesses are settled by `next`.
    };

private:
    struct Form {
        Traits traits;
        TriggerSet made_by;
    };
    struct Forms {
        std::vector<Form> forms;  ///< The first is the cell's own.
        std::vector<int> tiles;
        Traits always, sometimes;
    };

    /// Null where only one set of traits is possible.
    [[nodiscard]] const Forms* forms_at(Cell cell) const {
        const int live = stage_->contains(cell) ? stage_->at(cell).live : -1;
        return live >= 0 && cells_[live].forms.size() > 1 ? &cells_[live] : nullptr;
    }
    bool add_form(int live, int tile, TriggerSet made_by);
    /// Many triggers that put different tiles in the same cells could give millions of premises, so their
    /// number is capped.
    [[nodiscard]] bool full_of_premises() const { return premises_.size() >= 100'000; }

    const Stage* stage_;
    Reservation reserved_;
    std::vector<Forms> cells_;
    /// Cells in certain forms, as pairs of a live cell and its form; or, if there are none, a choice of two
    /// earlier premises.
    struct Meaning {
        std::u16string forms;
        std::pair<Premise, Premise> either;
    };
    static constexpr std::size_t first_tracked = static_cast<std::size_t>(Premise::untracked) + 1;
    /// A Meaning in a list that doubles, its entry in a map, and two copies of its forms.
    static constexpr std::size_t premise_bytes = 2 * sizeof(Meaning) + 160;
    std::vector<Meaning> premises_{first_tracked};
    std::unordered_map<std::u16string, Premise> form_premises_;
    std::unordered_map<std::uint64_t, Premise> either_premises_;
};

}  // namespace inkmine::check
