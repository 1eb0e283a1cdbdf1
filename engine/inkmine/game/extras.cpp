#include <inkmine/game/extras.hpp>
#include <inkmine/game/riding.hpp>

namespace inkmine {
namespace {

constexpr int coin_points = 10;

/// The frame that a fixture shows, or null.
const Sprite* picture_of(Scene& scene, const auto& fixture) {
    return &scene.sheet(fixture.sprite).frame_at(scene.ticks(), 2);
}

const Sprite* picture_of(Scene& scene, const DoorKey& key) {
    return scene.flag(key.flag) ? nullptr : &scene.sheet(key.sprite).frame_at(scene.ticks(), 2);
}

/// A door is among the room's cells.
const Sprite* picture_of(Scene& /*scene*/, const Door& /*door*/) {
    return nullptr;
}

const Sprite* picture_of(Scene& scene, const Checkpoint& checkpoint) {
    const Sheet& sheet = scene.sheet(checkpoint.sprite);
    const bool raised = sheet.count() > 1 && scene.respawns_at(checkpoint.cell);
    return &sheet.frame(raised ? 1 + FrameRange{sheet.count() - 1}.frame_at(scene.ticks(), 2) : 0);
}

/// The coin flies up, spinning fast, and bursts.
void draw_sparkle(Scene& scene, Sparkle sparkle) {
    const StageCoin& coin = scene.stage().coins[sparkle.coin];
    const StageTile& tile = scene.stage().tiles[coin.tile];
    const Tint tint = Tint::of(tile.attribute.ink());
    constexpr int rising_ticks = Sparkle::ticks / 2;
    const int age = Sparkle::ticks - sparkle.left;
    const Point at = coin.cell.corner() - Point{0, 5 * std::min(age + 1, rising_ticks)};
    if (age < rising_ticks) {
        scene.picture().draw(tile.coin[age % tile.coin.size()], at, tint, Mode::merge);
        return;
    }
    const int spread = 2 * (age - rising_ticks + 1), side = sparkle.left > 1 ? 2 : 1;
    for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}})
        scene.picture().fill({at.x + 3 + spread * way.x, at.y + 3 + spread * way.y, side, side}, tint,
                             Mode::merge);
}

/// Judges a fall by where a lift was when it began, so that the lift's sinking cannot make it fatal.
void judge_fall(Actor& lift, int top, const Player& player) {
    if (!player.airborne() || (player.motion == Motion::jump && player.counter == 0)) lift.frame = top;
    if (player.airborne() && !player.doomed() && player.at.y + 16 >= lift.frame)
        lift.frame = Lift::breaks_fall;
}

}  // namespace

void move_lifts(Scene& scene, bool carrying) {
    const Rules& rules = scene.rules();
    Player& player = scene.player();
    std::optional<int> drift;
    for (const int index : scene.stage().lifts) {
        const Lift& lift = std::get<Lift>(scene.stage().guardians[index]);
        Actor& actor = scene.state().room.actors[index];
        const Point from = actor.at;
        lift.move(actor, scene);
        const LiftStep step = LiftStep::between(from, actor.at);
        const bool in_line = lift.bears(from, {player.at.x, step.top - 16});
        if (rules.fair_landings) {
            judge_fall(actor, step.top, player);
            if (jumps_straight_up(player) && lift.bears(from, player.at) && player.lift == 0)
                player.lift = static_cast<std::uint8_t>(index + 1);
            if (in_line && player.lift == index + 1) drift = step.by.x;
        }
        if (!carrying || !in_line || !step.takes(player, rules)) continue;
        ride(player, step, scene.terrain(), rules);
        carrying = false;
    }
    if (carrying && drift) carry_across(player, *drift, scene.terrain());
}

void set_up_fixtures(const Stage& stage, GameState& state) {
    for (const StageFixture& fixture : stage.fixtures) {
        if (fixture.bit == StageFixture::none || !state.collected.test(fixture.bit)) continue;
        state.room.triggers[fixture.trigger] =
            static_cast<std::uint8_t>(stage.triggers[fixture.trigger].then.size() + 1);
    }
}

void note_used_fixtures(const Stage& stage, GameState& state) {
    for (const StageFixture& fixture : stage.fixtures) {
        if (fixture.bit != StageFixture::none && state.room.triggers[fixture.trigger] > 0)
            state.collected.set(fixture.bit);
    }
}

void draw_fixture(Scene& scene, const StageFixture& fixture) {
    if (std::holds_alternative<PowerUp>(fixture.fixture) && scene.state().room.triggers[fixture.trigger] > 0)
        return;
    std::visit(
        [&](const auto& kind) {
            if (const Sprite* picture = picture_of(scene, kind))
                scene.picture().draw(*picture, kind.cell.corner(), kind.colours.tint(), Mode::merge);
        },
        fixture.fixture);
}

void collect_or_draw_coins(Scene& scene) {
    GameState& state = scene.state();
    const Stage& stage = scene.stage();
    const Area body = state.player.body();
    for (const StageCoin& coin : stage.coins) {
        if (state.collected.test(coin.bit)) continue;
        if (scene.player_present() && body.contains(coin.cell)) {
            state.collected.set(coin.bit);
            ++state.coins;
            scene.add_score(coin_points);
            scene.cue(Cue::coin);
            *std::ranges::min_element(state.room.sparkles, {}, &Sparkle::left) = {
                static_cast<std::uint16_t>(&coin - stage.coins.data()), Sparkle::ticks};
            continue;
        }
        const StageTile& tile = stage.tiles[coin.tile];
        const int frame =
            FrameRange{static_cast<int>(tile.coin.size())}.frame_at(state.room.ticks, tile.ticks_per_frame);
        // The cell has the coin's colours already, unless something is passing in front.
        scene.picture().draw(tile.coin[frame], coin.cell.corner(), Tint{}, Mode::merge);
    }
    for (Sparkle& sparkle : state.room.sparkles) {
        if (sparkle.left == 0) continue;
        draw_sparkle(scene, sparkle);
        if (--sparkle.left == 0) sparkle = {};
    }
}

}  // namespace inkmine
