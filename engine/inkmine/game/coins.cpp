#include <inkmine/game/coins.hpp>

namespace inkmine {
namespace {

constexpr int coin_points = 10;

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

}  // namespace

[[gnu::noinline]] void collect_or_draw_coins(Scene& scene) {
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
