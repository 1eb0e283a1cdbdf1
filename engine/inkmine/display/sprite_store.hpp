#pragma once
#include <inkmine/display/sprite.hpp>

#include <cassert>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkmine {

/// Sprites by name. Look a name up once and keep the handle: using it costs one array index.
class SpriteStore {
public:
    /// Stays valid as sprites are added or replaced, and in copies of the store.
    enum class Handle : std::uint32_t {};

    /// Adds a sprite, or replaces the one of that name under the same handle. References to the store's
    /// sprites do not survive this.
    Handle add(std::string_view name, Sprite sprite);
    /// As `Sprite::from_art` and `Sprite::from_bytes`. Their errors also name the sprite.
    Handle add_art(std::string_view name, std::span<const std::string_view> art);
    Handle add_art(std::string_view name, std::initializer_list<std::string_view> art) {
        return add_art(name, std::span{art.begin(), art.size()});
    }
    Handle add_bytes(std::string_view name, Size size, std::span<const std::uint8_t> bytes);

    [[nodiscard]] std::optional<Handle> find(std::string_view name) const;
    /// Throws an Error if no sprite has that name.
    [[nodiscard]] Handle handle(std::string_view name) const;

    [[nodiscard]] const Sprite& operator[](std::string_view name) const { return (*this)[handle(name)]; }
    /// The handle must come from this store.
    [[nodiscard]] const Sprite& operator[](Handle sprite) const {
        assert(static_cast<std::size_t>(sprite) < size());
        return sprites_[static_cast<std::size_t>(sprite)];
    }

    [[nodiscard]] std::size_t size() const { return sprites_.size(); }
    /// In order of their bytes.
    [[nodiscard]] std::vector<std::string_view> names() const;

private:
    std::vector<Sprite> sprites_;
    std::map<std::string, Handle, std::less<>> handles_;
};

}  // namespace inkmine
