#pragma once
#include <inkmine/check/survey/survey.hpp>

namespace inkmine::check {

/// A set of a survey's targets, and of two more things: winning, and living on.
class TargetSet {
public:
    explicit TargetSet(std::size_t targets = 0) : words_((targets + extras) / 64 + 1) {}

    static constexpr int winning = -1;
    /// Being able to go on for ever, or to win, without losing a life.
    static constexpr int living = -2;

    void add(int target) { words_[(target + extras) >> 6] |= bit(target); }
    void remove(int target) { words_[(target + extras) >> 6] &= ~bit(target); }
    [[nodiscard]] bool contains(int target) const {
        return (words_[(target + extras) >> 6] & bit(target)) != 0;
    }

    void add(const TargetSet& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    }
    /// Removes the members that `other` lacks.
    void keep_only(const TargetSet& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    }
    [[nodiscard]] bool overlaps(const TargetSet& other) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if ((words_[i] & other.words_[i]) != 0) return true;
        }
        return false;
    }
    /// A member of `wanted` that this lacks, if there is one.
    [[nodiscard]] std::optional<int> lacks(const TargetSet& wanted) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (const std::uint64_t missing = wanted.words_[i] & ~words_[i]; missing != 0)
                return static_cast<int>(i * 64) + std::countr_zero(missing) - extras;
        }
        return {};
    }
    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t); }

    friend bool operator<(const TargetSet& a, const TargetSet& b) {
        return std::ranges::lexicographical_compare(a.words_, b.words_);
    }

private:
    static constexpr int extras = 2;
    static std::uint64_t bit(int target) { return std::uint64_t{1} << ((target + extras) & 63); }
    std::vector<std::uint64_t> words_;
};

/// For each node of a survey, the targets that might still be reached from it. This is how a route knows
/// not to take a one-way drop too soon. Few sets are different, so nodes share them by number.
class Prospects {
public:
    /// Throws Stopped at a limit, or std::bad_alloc.
    Prospects(const Survey& survey, const Limits& limits);

    [[nodiscard]] std::size_t count() const { return sets_.size(); }
    /// 0 is the empty set.
    [[nodiscard]] std::uint32_t number_at(Node node) const { return numbers_[node]; }
    [[nodiscard]] const TargetSet& set(std::uint32_t number) const { return *sets_[number]; }
    [[nodiscard]] const TargetSet& at(Node node) const { return set(number_at(node)); }

    /// Calls `visit` with each possible target that a node touches.
    void for_each_touched(Node node, auto&& visit) const {
        if (!touching_[node]) return;
        for (std::uint32_t i = first_touch_[node]; i < first_touch_[node + 1]; ++i) visit(touches_[i]);
    }

private:
    void index_touches(const Survey& survey, const Limits& limits);
    std::uint32_t gather(const Survey& survey, std::span<const Node> component, const Limits& limits);
    std::uint32_t intern(const TargetSet& set);

    std::pmr::vector<std::uint32_t> numbers_;
    Reservation reserved_;  ///< For the sets.
    std::map<TargetSet, std::uint32_t> interned_;
    std::vector<const TargetSet*> sets_;
    std::pmr::vector<int> touches_;                ///< The targets that each node touches, node after node.
    std::pmr::vector<std::uint32_t> first_touch_;  ///< For each node, and one past the last.
    std::pmr::vector<bool> touching_;              ///< Whether a node has any, which is quicker to read.
};

}  // namespace inkmine::check
