#include <inkmine/game/mechanics.hpp>
#include <inkmine/game/movement.hpp>
#include <inkmine/game/stage_builder.hpp>
#include <inkmine/world/tile_finder.hpp>

namespace inkmine {
namespace {

/// Beyond Unicode, so that no world can name it.
constexpr TileSymbol no_symbol = symbol(0x110000);

StageTile prepare_tile(TileSymbol symbol, const Tile* tile) {
    if (tile == nullptr) {
        return {symbol,
                {Trait::empty},
                Attribute::of(Colour::magenta, Colour::black, true),
                0,
                1,
                {Sheet{nullptr}.frame(0).lines({})}};
    }
    StageTile prepared{symbol, tile->traits, tile->attribute(), static_cast<std::uint8_t>(tile->health),
                       std::max(1, tile->ticks_per_frame)};
    if (tile->traits.has(Trait::coin)) {
        prepared.traits = {Trait::empty};
        prepared.frames = {0};
        prepared.coin = tile->frames.empty() ? std::vector{Sprite{Size{8, 8}}} : tile->frames;
        return prepared;
    }
    for (const Sprite& frame : tile->frames)
        prepared.frames.push_back(frame.size() == Size{8, 8} ? frame.lines({}) : 0);
    if (prepared.frames.empty()) prepared.frames = {0};
    prepared.animated = prepared.frames.size() > 1;
    return prepared;
}

Colour item_ink(const Item& item, ItemInk rule, int tick) {
    if (rule == ItemInk::own_cycle)
        return colour_number(3 + ((static_cast<int>(item.ink.value_or(Colour::magenta)) - tick) & 3));
    if (rule == ItemInk::steady && item.ink) return *item.ink;
    return colour_number(3 + ((tick + item.phase) & 3));
}

/// The lowest, leftmost place where the player can stand unharmed.
Start somewhere_to_stand(const Stage& stage) {
    for (int row = stage.rows - 3; row >= 0; --row) {
        for (int column = 0; column + 1 < stage.columns; ++column) {
            Player player{Cell{column, row}.corner()};
            bool clear = !touches_deadly(player, stage);
            player.body().for_each([&](Cell cell) { clear = clear && stage.traits(cell).has(Trait::empty); });
            if (clear && move_player(player, {}, stage, {}).supported) return {Cell{column, row}.corner()};
        }
    }
    return {};
}

/// The nearest place to a start, by whole cells, that is not in a wall. Without one, the start itself.
Start clear_of_walls(const Stage& stage, const Start& start) {
    const Player player = player_at(start, stage.size());
    if (!in_wall(player, stage)) return start;
    Start nearest = start;
    int least = stage.columns + stage.rows;
    Area{{}, stage.columns - 1, stage.rows - 1}.for_each([&](Cell cell) {
        const Cell way = cell - player.cell();
        const int distance = std::abs(way.column) + std::abs(way.row);
        if (distance >= least || has_wall(stage, {cell, 2, 2})) return;
        least = distance;
        nearest = {cell.corner(), start.facing};
    });
    return nearest;
}

class StageBuilder {
public:
    StageBuilder(const World& world, const Room& room, Game& game, Linker& linker)
        : world_{world}, room_{room}, game_{game}, linker_{linker} {}

    Stage build() && {
        stage_.id = room_.id;
        stage_.name = room_.name;
        stage_.border = room_.border;
        stage_.air = room_.air;
        stage_.player_sheet = linker_.sheet(room_.player.value_or(world_.player).name);
        if (!game_.rules.colour_matters) stage_.player_ink = room_.player_ink.value_or(world_.player_ink);
        stage_.tune = linker_.tune(room_.tune ? room_.tune : world_.tune);
        lay_cells();
        add_fixtures();
        find_crumbling_cells();
        if (game_.rules.colour_matters) note_solid_attributes();
        add_items();
        add_guardians();
        add_triggers();
        add_strips();
        if (room_.portal) linker_.link(stage_.portal.emplace(StagePortal{*room_.portal, 0, true}).portal);
        stage_.has_own_start = room_.start.has_value();
        stage_.start = room_.start ? *room_.start : somewhere_to_stand(stage_);
        if (game_.rules.solid_walls) stage_.start = clear_of_walls(stage_, stage_.start);
        return std::move(stage_);
    }

private:
    std::uint16_t tile_index(TileSymbol symbol) {
        const auto [entry, fresh] =
            tile_indices_.try_emplace(symbol, static_cast<std::uint16_t>(stage_.tiles.size()));
        if (fresh) stage_.tiles.add(linker_.tile(symbol, tiles_.find(symbol)));
        return entry->second;
    }

    void lay_cells() {
        stage_.tiles = StageTiles{linker_.tile_pool()};
        stage_.columns = room_.cells.width();
        stage_.rows = room_.cells.height();
        stage_.picture = Canvas{stage_.size()};
        stage_.cells.reserve(std::size_t{1} * stage_.columns * stage_.rows);
        std::uint16_t index = tile_index(room_.background);
        room_.cells.area().for_each([&](Cell cell) {
            // Most cells are like the one before.
            if (const TileSymbol symbol = room_.cells[cell].tile; symbol != stage_.tiles[index].symbol)
                index = tile_index(symbol);
            const StageTile& tile = stage_.tiles[index];
            stage_.cells.push_back({.traits = tile.traits, .tile = index});
            stage_.picture.pixels().set_lines(cell, tile.frames[0]);
            stage_.picture.attribute(cell.corner()) = tile.attribute;
            if (tile.animated) stage_.animated.push_back(cell);
            if (!tile.coin.empty()) add_coin(cell, index);
        });
        if (room_.backdrop) {
            const Sprite& backdrop = game_.sheets[linker_.sheet(room_.backdrop->name)].frame(0);
            blit(stage_.picture.pixels(), stage_.picture.bounds(), backdrop, {}, Mode::overwrite);
        }
    }

    void add_coin(Cell cell, std::uint16_t tile) {
        const std::optional<int> bit = linker_.spare_bit();
        if (!bit) return;
        stage_.coins.push_back({cell, tile, *bit});
        ++game_.coin_count;
    }

    [[nodiscard]] FixtureAbilities abilities(const Fixture& linked) const {
        const int sheet = std::visit([](const auto& kind) { return kind.sprite.index; }, linked);
        return abilities_of(linked, game_.rules, game_.sheets[sheet].frame(0).size());
    }

    void add_fixtures() {
        for (Fixture fixture : room_.fixtures) {
            if (stage_.fixtures.size() == max_fixtures) break;
            linker_.link(fixture);
            const FixtureAbilities can = abilities(fixture);
            std::visit(
                [&](const auto& kind) {
                    if (can.is_wall)
                        lay_wall(kind.area(), game_.sheets[kind.sprite.index].frame(0), kind.colours);
                    if (can.carried_while &&
                        std::ranges::count(game_.carried, *can.carried_while, &CarriedThing::flag) == 0)
                        game_.carried.push_back({*can.carried_while, kind.sprite.index, kind.colours.ink});
                },
                fixture);
            StageFixture& added =
                stage_.fixtures.emplace_back(StageFixture{std::move(fixture), can.teleport});
            if (can.once_a_game) added.bit = linker_.spare_bit().value_or(StageFixture::none);
        }
        stage_.has_modern_things = !stage_.fixtures.empty() || !stage_.coins.empty();
    }

    /// Makes each cell of an area a wall, with a tile of its own that shows its part of a picture.
    void lay_wall(Area area, const Sprite& look, const Colours& colours) {
        Sprite picture{area.box().size()};
        blit(picture, picture.bounds(), look, {});
        area.for_each([&](Cell cell) {
            if (!stage_.contains(cell)) return;
            Attribute& attribute = stage_.picture.attribute(cell.corner());
            attribute = colours.tint().over(attribute);
            const Lines lines = picture.lines(cell - area.cell);
            stage_.picture.pixels().set_lines(cell, lines);
            stage_.cells[cell.row * stage_.columns + cell.column] = {
                .traits = {Trait::wall}, .tile = static_cast<std::uint16_t>(stage_.tiles.size())};
            stage_.tiles.add(linker_.keep(
                {.symbol = no_symbol, .traits = {Trait::wall}, .attribute = attribute, .frames = {lines}}));
            std::erase(stage_.animated, cell);
        });
    }

    void add_guardians() {
        const int count = std::min(static_cast<int>(room_.guardians.size()), max_guardians);
        stage_.guardians.reserve(count);
        for (int index = 0; index < count; ++index) {
            Guardian guardian = room_.guardians[index];
            linker_.link(guardian);
            const GuardianAbilities can = abilities_of(guardian);
            Actor first = first_actor(guardian);
            first.guardian = static_cast<std::int16_t>(index);
            if (can.lift_width > 0) {
                stage_.lifts.push_back({index, 8 * can.lift_width});
                first.row_at_take_off = static_cast<std::int16_t>(first.at.y & ~7);
            }
            if (can.lift_width > 0 || can.can_be_stomped) stage_.has_modern_things = true;
            stage_.guardians.push_back({turn_of(guardian), std::move(guardian), can, false, first});
        }
    }

    void find_crumbling_cells() {
        room_.cells.area().for_each([&](Cell cell) {
            if (stage_.traits(cell).has(Trait::crumbling)) make_live(cell);
        });
    }

    void make_live(Cell cell) {
        if (!stage_.contains(cell) || stage_.at(cell).live >= 0 || stage_.live.size() == max_live_cells)
            return;
        StageCell& fixed = stage_.cells[cell.row * stage_.columns + cell.column];
        fixed.live = static_cast<std::int16_t>(stage_.live.size());
        const std::uint8_t health = room_.cells[cell].health.value_or(stage_.tiles[fixed.tile].health);
        stage_.live.push_back({cell, {stage_.picture.pixels().lines(cell), fixed.tile, health}});
    }

    void note_solid_attributes() {
        for (const Tile& tile : room_.tiles) tile_index(tile.symbol);
        for (const StageTile* tile : stage_.tiles.all()) {
            if (tile->traits.has(Trait::wall) || tile->traits.has(Trait::opaque))
                stage_.solid_attributes.set(tile->attribute.bits);
        }
    }

    void add_triggers() {
        for (const Trigger& trigger : room_.triggers) {
            if (stage_.triggers.size() < max_triggers) add_trigger(trigger);
        }
        for (StageFixture& fixture : stage_.fixtures) {
            const FixtureAbilities can = abilities(fixture.fixture);
            if (!can.trigger) continue;
            fixture.trigger = static_cast<int>(stage_.triggers.size());
            StageTrigger& added = add_trigger(*can.trigger);
            added.repeats = can.repeats;
            added.opens_on_approach = can.opens_on_approach;
            if (can.needs_reaching) added.pad = area_of(fixture.fixture).cell;
        }
    }

    StageTrigger& add_trigger(Trigger trigger) {
        linker_.link(trigger);
        for_each_field<TileSymbol>(trigger, [&](TileSymbol symbol) { tile_index(symbol); });
        for_each_field<GuardianRef>(trigger, [&](GuardianRef& guardian) {
            const int index = find_patroller(room_.guardians, guardian.name).value_or(max_guardians);
            guardian.index = index < max_guardians ? index : -1;
        });
        StageTrigger entry{.needs = needs_of(trigger), .effects = effects_of(trigger)};
        for (const Action& action : trigger.then) {
            const Effects effects = effects_of(action);
            entry.actions.push_back({!effects.cells.empty(), effects.changes_room()});
        }
        for (const CellChange& change : entry.effects.cells) allow_for(change);
        for (const PathChange& change : entry.effects.paths) allow_for(change);
        entry.trigger = std::move(trigger);
        return stage_.triggers.emplace_back(std::move(entry));
    }

    void allow_for(const CellChange& change) {
        const bool deadly =
            stage_.tiles[change.tile ? tile_index(*change.tile) : 0].traits.has(Trait::deadly);
        change.area.for_each([&](Cell cell) {
            make_live(cell);
            if (deadly && stage_.can_change(cell)) stage_.live[stage_.at(cell).live].may_turn_deadly = true;
        });
    }

    void allow_for(const PathChange& change) {
        if (change.guardian.index < 0) return;
        StageGuardian& moved = stage_.guardians[change.guardian.index];
        moved.path_can_move = true;
        Rect& range = moved.abilities.range;
        for (const std::optional<int> end : {change.left, change.right}) {
            // It may overshoot an end by a step.
            for (const int step : {-walking_speed, walking_speed}) {
                if (end) range = including(range, {*end + step, range.y});
            }
        }
    }

    void add_strips() {
        stage_.strips = room_.strips;
        for (const Strip& strip : stage_.strips)
            strip.for_each(stage_.columns, [&](Cell cell) { make_live(cell); });
    }

    void add_items() {
        stage_.first_item = game_.item_count;
        for (Item item : room_.items) {
            if (!stage_.contains(item.cell) || !linker_.has_bit()) continue;
            ++game_.item_count;
            linker_.link(item);
            const Rect box = Rect::at(item.cell.corner(), game_.sheets[item.sprite.index].frame(0).size());
            StageItem& added = stage_.items.emplace_back(StageItem{item, box});
            for (int tick = 0; tick < 4; ++tick) {
                added.tints[tick] =
                    Tint::of(item_ink(item, game_.rules.item_ink, tick), item.paper, item.bright, item.flash);
            }
        }
    }

    const World& world_;
    const Room& room_;
    Game& game_;
    Linker& linker_;
    TileFinder tiles_{world_, room_};
    std::unordered_map<TileSymbol, std::uint16_t> tile_indices_;
    Stage stage_;
};

}  // namespace

const StageTile& Linker::tile(TileSymbol symbol, const Tile* source) {
    const StageTile*& prepared = source != nullptr ? tiles_[source] : missing_tiles_[symbol];
    if (prepared == nullptr) prepared = &keep(prepare_tile(symbol, source));
    return *prepared;
}

Stage build_stage(const World& world, const Room& room, Game& game, Linker& linker) {
    return StageBuilder{world, room, game, linker}.build();
}

}  // namespace inkmine
