#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/sprite_store.hpp>

#include <utility>

namespace inkmine {
namespace {

template <class Make>
Sprite make_named(std::string_view name, Make make) {
    try {
        return make();
    } catch (const Error& error) {
        fail("sprite {}: {}", quote(name), error.what());
    }
}

}  // namespace

SpriteStore::Handle SpriteStore::add(std::string_view name, Sprite sprite) {
    if (const auto old = find(name)) {
        sprites_[static_cast<std::size_t>(*old)] = std::move(sprite);
        return *old;
    }
    const auto added = static_cast<Handle>(sprites_.size());
    sprites_.push_back(std::move(sprite));
    handles_.emplace(name, added);
    return added;
}

SpriteStore::Handle SpriteStore::add_art(std::string_view name, std::span<const std::string_view> art) {
    return add(name, make_named(name, [&] { return Sprite::from_art(art); }));
}

SpriteStore::Handle SpriteStore::add_bytes(std::string_view name, Size size,
                                           std::span<const std::uint8_t> bytes) {
    return add(name, make_named(name, [&] { return Sprite::from_bytes(size, bytes); }));
}

std::optional<SpriteStore::Handle> SpriteStore::find(std::string_view name) const {
    const auto found = handles_.find(name);
    if (found == handles_.end()) return {};
    return found->second;
}

SpriteStore::Handle SpriteStore::handle(std::string_view name) const {
    if (const auto found = find(name)) return *found;
    fail("there is no sprite called {} among the {} in the store", quote(name), size());
}

std::vector<std::string_view> SpriteStore::names() const {
    std::vector<std::string_view> all;
    all.reserve(handles_.size());
    for (const auto& entry : handles_) all.emplace_back(entry.first);
    return all;
}

}  // namespace inkmine
