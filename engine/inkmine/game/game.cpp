#include <inkmine/game/game.hpp>
#include <inkmine/game/lasting.hpp>
#include <inkmine/game/mechanics.hpp>
#include <inkmine/game/movement.hpp>

#include <algorithm>
#include <span>

namespace inkmine {
namespace {

/// A teleport to a room that the game lacks does nothing.
void add_teleports(const Game& game, Stage& stage) {
    for (const StageFixture& fixture : stage.fixtures) {
        const std::optional<TeleportExit>& exit = fixture.teleport;
        const int to = exit ? game.stage_of(exit->room.value_or(stage.id)) : Stage::none;
        if (to == Stage::none) continue;
        stage.teleports.push_back(
            {middle_of_pad(area_of(fixture.fixture).cell), to, game.stages[to].player_on_pad(exit->cell).at});
    }
}

void prepare(Game& game, const World& world, std::span<const Room> rooms) {
    game.name = world.name;
    game.author = world.author;
    game.story = world.story;
    game.ending = world.ending;
    game.health = world.health;
    game.rules = rules_of(world.rules);
    game.player_ink = game.rules.colour_matters ? Colour::white : world.player_ink;
    game.lives = world.lives;

    if (const SpriteSheet* font = world.font ? world.find_sprite(world.font->name) : nullptr; is_font(font)) {
        game.own_font.emplace(font->frames);
    }
    Linker linker{world, game};
    game.player_sheet = linker.sheet(world.player.name);
    game.stages.reserve(rooms.size());
    for (const Room& room : rooms) game.stages.push_back(build_stage(world, room, game, linker));
    for (Stage& stage : game.stages) add_teleports(game, stage);
    if (game.rules.prizes_pay_once) add_prizes(game, linker);
    if (game.rules.safe_respawn) mark_lasting_triggers(game);
    game.tunes = world.tunes;
    game.title_tune = linker.tune(world.title_tune);
    game.ending_tune = linker.tune(world.ending_tune);
}

}  // namespace

int items_left_in(const Stage& stage, const GameState& state) {
    int left = 0;
    for (int i = 0; i < std::ssize(stage.items); ++i)
        left += state.collected.test(stage.first_item + i) ? 0 : 1;
    return left;
}

bool on_conveyor(const Stage& stage, const Player& player) {
    const Cell foot = player.feet().cell;
    return (stage.traits(foot) | stage.traits(foot + Cell{1, 0})).conveys();
}

Start start_near(const Stage& stage, Point pixel) {
    const Point at = player_at({pixel - Point{4, 8}}, stage.size()).at;
    for (int y = at.y & ~7; y < stage.size().height - 16; y += 8) {
        if (Player player{{at.x, y}}; move_player(player, {}, stage, {}).supported) return {{at.x, y}};
    }
    return {{at.x, at.y & ~7}};
}

Game::Game(const World& world) {
    const Room blank;
    prepare(*this, world, world.rooms.empty() ? std::span{&blank, 1} : std::span{world.rooms});
    for (std::size_t i = 0; i < world.rooms.size(); ++i) {
        const Room& room = world.rooms[i];
        Stage& stage = stages[i];
        for (const Edge edge : all_edges) {
            if (const std::optional<RoomId>& to = exit_at(room.exits, edge))
                stage.exits[static_cast<int>(edge)] = stage_of(*to);
        }
        stage.leads_up = stage.has_exit(Edge::up) && room.exits.up != room.id;
        if (room.portal) {
            const int named = room.portal->to ? stage_of(*room.portal->to) : Stage::none;
            stage.portal->to = named != Stage::none ? named : static_cast<int>((i + 1) % stages.size());
            stage.portal->wins = room.portal->wins || (named == Stage::none && i + 1 == stages.size());
        }
    }
    if (const Room* first = world.first_room()) first_stage = stage_of(first->id);
    const int titled = world.title_room ? stage_of(*world.title_room) : Stage::none;
    title_stage = titled != Stage::none ? titled : first_stage;
    last_item_wins = rules.last_item_can_win && std::ranges::none_of(world.rooms, has_ending);
}

Game::Game(const World& world, const Room& only) {
    prepare(*this, world, {&only, 1});
}

int Game::stage_of(RoomId id) const {
    const auto found = std::ranges::lower_bound(stages, id, {}, &Stage::id);
    return found != stages.end() && found->id == id ? static_cast<int>(found - stages.begin()) : Stage::none;
}

}  // namespace inkmine
