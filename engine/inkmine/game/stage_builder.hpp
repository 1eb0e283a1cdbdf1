#pragma once
#include <inkmine/game/game.hpp>

#include <algorithm>
#include <unordered_map>

namespace inkmine {

/// Gives the names in a world their indices in a game.
class Linker {
public:
    Linker(const World& world, Game& game) : world_{world}, game_{game} {}

    int sheet(const std::string& name) {
        const auto [entry, fresh] = sheets_.try_emplace(name, static_cast<int>(game_.sheets.size()));
        if (fresh) game_.sheets.emplace_back(world_.find_sprite(name));
        return entry->second;
    }

    void link(auto& value) {
        for_each_field<SpriteRef>(value, [&](SpriteRef& sprite) { sprite.index = sheet(sprite.name); });
        for_each_field<FlagRef>(value, [&](FlagRef& flag) {
            const auto [entry, fresh] =
                flags_.try_emplace(flag.name, std::min(static_cast<int>(flags_.size()), max_flags - 1));
            if (fresh && game_.flag_names.size() < max_flags) game_.flag_names.push_back(flag.name);
            flag.index = entry->second;
        });
    }

    /// A tile made ready for play, the same for every room that uses it. Null gives a crossed box.
    const StageTile& tile(TileSymbol symbol, const Tile* source);
    /// Stores a tile that the world does not list, such as part of a door.
    const StageTile& keep(StageTile tile) { return pool_->emplace_back(std::move(tile)); }
    [[nodiscard]] std::shared_ptr<const TilePool> tile_pool() const { return pool_; }

    /// A tune's place in the game's list, or `Stage::none`.
    [[nodiscard]] int tune(const std::optional<TuneRef>& reference) const {
        const Tune* found = reference ? world_.find_tune(reference->name) : nullptr;
        return found != nullptr ? static_cast<int>(found - world_.tunes.data()) : Stage::none;
    }

    /// A bit of `GameState::collected` for something other than an item, if one is left.
    std::optional<int> spare_bit() {
        if (!has_bit()) return {};
        return max_items - ++spare_bits_;
    }
    [[nodiscard]] bool has_bit() const { return game_.item_count + spare_bits_ < max_items; }

private:
    const World& world_;
    Game& game_;
    std::unordered_map<std::string, int> sheets_, flags_;
    std::shared_ptr<TilePool> pool_ = std::make_shared<TilePool>();
    std::unordered_map<const Tile*, const StageTile*> tiles_;
    std::unordered_map<TileSymbol, const StageTile*> missing_tiles_;
    int spare_bits_ = 0;
};

/// Makes a room ready for play, and adds its sprites, flags, keys and counts to the game. Exits, teleports
/// and the portal's destination are left for when every stage exists.
[[nodiscard]] Stage build_stage(const World& world, const Room& room, Game& game, Linker& linker);

}  // namespace inkmine
