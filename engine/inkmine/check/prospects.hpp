#pragma once
#include <inkmine/check/survey.hpp>

namespace inkmine::check {

/// A set of a survey's targets, and of one more thing: winning.
class TargetSet {
public:
    explicit TargetSet(std::size_t targets = 0) : words_(targets / 64 + 1) {}

    static constexpr int winning = -1;
    void add(int target) { words_[(target + 1) >> 6] |= bit(target); }
    void remove(int target) { words_[(target + 1) >> 6] &= ~bit(target); }
    [[nodiscard]] bool contains(int target) const { return (words_[(target + 1) >> 6] & bit(target)) != 0; }

    void add(const TargetSet& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    }
    /// A member of `wanted` that this lacks, if there is one.
    [[nodiscard]] std::optional<int> lacks(const TargetSet& wanted) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (const std::uint64_t missing = wanted.words_[i] & ~words_[i]; missing != 0)
                return static_cast<int>(i * 64) + std::countr_zero(missing) - 1;
        }
        return {};
    }
    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t); }

    friend bool operator<(const TargetSet& a, const TargetSet& b) {
        return std::ranges::lexicographical_compare(a.words_, b.words_);
    }

private:
    static std::uint64_t bit(int target) { return std::uint64_t{1} << ((target + 1) & 63); }
    std::vector<std::uint64_t> words_;
};

/// For each node of a survey, the targets that might still be reached from it. This is how a route knows
/// not to take a one-way drop too soon. Few sets are different, so nodes share them by number.
class Prospects {
public:
    /// Throws Stopped at a limit.
    Prospects(const Survey& survey, const Limits& limits);

    [[nodiscard]] std::size_t count() const { return sets_.size(); }
    /// 0 is the empty set.
    [[nodiscard]] std::uint32_t number_at(Node node) const { return numbers_[node]; }
    [[nodiscard]] const TargetSet& set(std::uint32_t number) const { return *sets_[number]; }
    [[nodiscard]] const TargetSet& at(Node node) const { return set(number_at(node)); }

    /// Calls `visit` with each possible target that a node touches.
    void for_each_touched(Node node, auto&& visit) const {
        if (!touching_[node]) return;
        for (auto entry = std::ranges::lower_bound(touches_, std::pair{node, 0});
             entry != touches_.end() && entry->first == node; ++entry) {
            visit(entry->second);
        }
    }

private:
    std::uint32_t gather(const Survey& survey, std::span<const Node> component);
    std::uint32_t intern(const TargetSet& set);

    std::vector<std::uint32_t> numbers_;
    std::map<TargetSet, std::uint32_t> interned_;
    std::vector<const TargetSet*> sets_;
    std::vector<std::pair<Node, int>> touches_;
    std::vector<bool> touching_;
};

}  // namespace inkmine::check
