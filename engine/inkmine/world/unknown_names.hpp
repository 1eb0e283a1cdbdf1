#pragma once
// What a problem says of a name that the world lacks.

#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/world.hpp>

namespace inkmine {

[[nodiscard]] inline std::string unknown_sprite(const World& world, std::string_view name) {
    return "unknown sprite " + quote(name) +
           accent_hint(name, world.sprites, &SpriteSheets::value_type::first);
}

[[nodiscard]] inline std::string unknown_tune(const World& world, std::string_view name) {
    return "unknown tune " + quote(name) + accent_hint(name, world.tunes, &Tune::name);
}

[[nodiscard]] inline std::string unknown_patroller(const Room& room, std::string_view name) {
    const auto own_name = [](const Guardian& guardian) {
        return std::visit([](const auto& kind) -> std::string_view { return kind.name; }, guardian);
    };
    return "no patroller here is called " + quote(name) + accent_hint(name, room.guardians, own_name);
}

}  // namespace inkmine
