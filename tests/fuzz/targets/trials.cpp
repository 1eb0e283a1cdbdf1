#include "fuzz/targets/trials.hpp"

#include <inkmine/check/check.hpp>
#include <inkmine/game/sounds.hpp>
#include <inkmine/sound/synth.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/storage/saved_game.hpp"
#include "support/random_rooms.hpp"

namespace inkmine::test {
namespace {

void listen(Synth& synth) {
    std::array<float, 64> samples{};
    synth.render(samples);
    for (const float sample : samples) expect(sample >= -1 && sample <= 1, "sound never clips");
}

void try_resuming(const Game& game, const GameState& state) {
    const player::SavedGame saved = player::SavedGame::of(game, state);
    expect(player::SavedGame::parse(saved.text()) == saved, "a saved game reads back equal");
    GameState resumed = saved.resume(game);
    Canvas picture;
    step(game, resumed, {}, picture);
}

/// Beside something, since random keys alone would seldom bring him to it.
Start start_by_something(const Room& room, const Stage& stage, Random& random) {
    std::vector<Point> places{
        {random.between(0, stage.size().width), random.between(0, stage.size().height)}};
    for_each_field<Cell>(room.fixtures, [&](Cell cell) { places.push_back(cell.corner()); });
    for_each_field<Point>(room.guardians, [&](Point at) { places.push_back(at + Point{8, -16}); });
    if (room.portal) places.push_back(room.portal->cell.corner());
    return start_near(stage, random.pick(places));
}

}  // namespace

void try_saving(const World& world) {
    expect(parse_world(world_text(world)) == world, "a world reads back equal");
}

void try_session(const Game& game, const GameState& state, Random& random, int ticks) {
    Session session{game, state};
    session.set_look({.clash = !random.one_in(4), .reduced_flashing = random.one_in(2)});
    Synth synth;
    synth.play(score_of(game, game.stage(state).tune));
    for (const Input keys : random_keys(random, ticks)) {
        session.tick(keys);
        for (const Effect& effect : sounds_of(session)) synth.play(effect);
    }
    listen(synth);
    synth.skip(random.between(0, 1'000'000));
    listen(synth);
    if (session.state().phase == Phase::playing) try_resuming(game, session.state());
}

void try_playing(const World& world, Random& random) {
    const Game game{world};
    try_session(game, new_game(game), random, 12);
    if (world.rooms.empty()) return;

    const Room& room = random.pick(world.rooms);
    const int stage = game.stage_of(room.id);
    GameState state = new_game(game, stage, start_by_something(room, game.stages[stage], random));
    Canvas picture;
    for (const Input keys : random_keys(random, 80)) step(game, state, keys, picture);
    try_session(game, state, random, 12);
}

void try_checking(const World& world, Random& random) {
    check::Checker checker{world};
    check::Limits limits = check::Limits::of(std::chrono::milliseconds{250});
    limits.threads = 1;
    const RoomId room = random.pick(world.rooms).id;
    const check::Report report =
        checker.check(random.one_in(2) ? std::optional{room} : std::nullopt, limits, 1);
    expect(!report.summary.empty(), "a verdict has a reason");
    expect(report.route.has_value() == (report.verdict == check::Verdict::finishable),
           "what is finishable has a route");
    (void)checker.standing_cells(room);
}

void try_world(const World& world, std::uint64_t seed) {
    Random random{seed};
    try_saving(world);
    (void)find_problems(world);
    try_playing(world, random);
    try_editing(world, random);
    // A check costs more than all the rest.
    if (!world.rooms.empty() && random.one_in(4)) try_checking(world, random);
}

}  // namespace inkmine::test
