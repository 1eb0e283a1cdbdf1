#pragma once
// How the checker keeps to its memory cap. Whatever can grow large is either a std::pmr container that
// draws on a MemoryBudget, or is counted by a Reservation.

#include <inkmine/world/world.hpp>

#include <atomic>
#include <memory_resource>
#include <new>
#include <utility>

namespace inkmine::check {

/// Thrown in place of going over a budget. It is handled just as the system's own running out is.
struct MemoryCapReached : std::bad_alloc {
    [[nodiscard]] const char* what() const noexcept override { return "it reached the memory cap"; }
};

/// Why memory ran out, in words for a summary.
[[nodiscard]] std::string_view cause_of(const std::bad_alloc& error);

/// Counts the bytes that a checker holds, on all its threads. It must outlive whatever draws on it.
class MemoryBudget final : public std::pmr::memory_resource {
public:
    explicit MemoryBudget(std::size_t cap = SIZE_MAX) : cap_{cap} {}

    /// Only while no other thread is using the budget.
    void set_cap(std::size_t cap) { cap_ = cap; }
    [[nodiscard]] std::size_t left() const { return cap_ - std::min<std::size_t>(cap_, used_); }

    /// Throws MemoryCapReached if there are not so many left.
    void take(std::size_t bytes);
    void give_back(std::size_t bytes) { used_ -= bytes; }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::size_t cap_;
    std::atomic<std::size_t> used_ = 0;
};

/// Counts memory that is held in ordinary containers against a budget, for as long as it lives.
class Reservation {
public:
    explicit Reservation(MemoryBudget& budget) : budget_{budget} {}
    Reservation(Reservation&& other) noexcept
        : budget_{other.budget_}, bytes_{std::exchange(other.bytes_, 0)} {}
    Reservation& operator=(Reservation&&) = delete;
    ~Reservation() { budget_.give_back(bytes_); }

    /// Throws MemoryCapReached if the budget has not so many left.
    void add(std::size_t bytes) {
        budget_.take(bytes);
        bytes_ += bytes;
    }

private:
    MemoryBudget& budget_;
    std::size_t bytes_ = 0;
};

/// A generous estimate of the size of the Game that a world would make.
[[nodiscard]] std::size_t game_bytes(const World& world);

}  // namespace inkmine::check
