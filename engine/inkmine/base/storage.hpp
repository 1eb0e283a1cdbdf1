#pragma once
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace inkmine {

/// Where small texts are kept between runs: settings, saved games, high scores and recent files. Each has a
/// name such as "settings.txt" or "games/mine.save".
class Storage {
public:
    Storage() = default;
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    virtual ~Storage() = default;

    /// Whether anything has this name, even if it cannot be read. It never throws.
    [[nodiscard]] virtual bool has(std::string_view name) const = 0;
    /// Nothing if there is no such text. Throws an Error if it cannot be read or is over `limit` bytes.
    [[nodiscard]] virtual std::optional<std::string> read(std::string_view name, std::size_t limit) const = 0;
    /// Adds or replaces a text. Throws an Error that gives the cause if it cannot, and the old text stays.
    virtual void write(std::string_view name, std::string_view text) = 0;
    /// Does nothing if there is no such text. Throws an Error if it cannot be removed.
    virtual void remove(std::string_view name) = 0;
};

/// Keeps each text as a file under `folder`. With an empty path it holds nothing, and writing fails.
[[nodiscard]] std::shared_ptr<Storage> folder_storage(std::filesystem::path folder);

/// Keeps its texts only for as long as it lives.
[[nodiscard]] std::shared_ptr<Storage> memory_storage();

}  // namespace inkmine
