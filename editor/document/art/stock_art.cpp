#include "editor/document/art/stock_art.hpp"

#include "editor/document/things/kinds.hpp"

namespace inkmine::editor {

std::string_view stock_sprite_for(const ThingValue& thing) {
    constexpr auto by_gift = name_list("extra-life", "air-bottle", "heart", "spring");
    static_assert(by_gift.size() == names_of(Gift{}).size());
    if (const Gift* gift = first_field<Gift>(thing)) return by_gift[static_cast<int>(*gift)];
    const std::string_view name = handling_of(thing).sprite;
    return stock_sprite(name) != nullptr ? name : std::string_view{};
}

void adopt_stock_sprites(Edit& edit, const ThingValue& thing) {
    for_each_field<SpriteRef>(thing, [&](const SpriteRef& sprite) {
        const SpriteSheet* stock = stock_sprite(sprite.name);
        if (stock != nullptr && edit.world().find_sprite(sprite.name) == nullptr)
            edit.sprite(sprite.name) = *stock;
    });
}

}  // namespace inkmine::editor
