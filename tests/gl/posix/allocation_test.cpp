// Replaces the program's operator new, which all of the engine's memory comes from, with one that counts.
#include <inkmine/display/affine.hpp>
#include <inkmine/game/session.hpp>
#include <inkmine/game/sounds.hpp>
#include <inkmine/platform/screen.hpp>
#include <inkmine/sound/synth.hpp>

#include "samples/samples.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <new>

namespace {

std::size_t& allocations() {
    thread_local std::size_t count = 0;
    return count;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations();
    return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    ++allocations();
    const auto step = static_cast<std::size_t>(alignment);
    if (void* const memory = std::aligned_alloc(step, (size / step + 1) * step)) return memory;
    throw std::bad_alloc{};
}
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

using namespace inkmine;

TEST_CASE("A steady frame allocates nothing") {
    const std::size_t at_start = allocations();
    Screen screen{{.window_size = Size{700, 500}, .hidden = true}};
    REQUIRE(allocations() > at_start);
    screen.set_scaling(GENERATE(Scaling::whole, Scaling::fit));
    screen.set_crt(GENERATE(false, true));
    screen.canvas().set_cell_size(GENERATE(CellSize::eight_by_eight, CellSize::one_by_one));

    const Sprite sprite = Sprite::from_art({"###", "#.#"});
    const auto run = [&](int frames) {
        const std::size_t before = allocations();
        for (int frame = 0; frame < frames; ++frame) {
            while (screen.poll()) continue;
            screen.canvas().clear();
            screen.canvas().draw(sprite, {frame, 3}, {.ink = Colour::red, .flip = Flip::both});
            screen.canvas().draw(sprite, Affine{}.rotated(frame).translated({50, 50}));
            screen.canvas().print("© £1 a frame, and a text too long for a short string", {frame, 90});
            screen.border().stripe(frame, 2, colour_number(frame));
            screen.present(frame % 2 == 0 ? FlashPhase::normal : FlashPhase::swapped);
        }
        return allocations() - before;
    };
    run(2);
    CHECK(run(8) == 0);
}

TEST_CASE("A running game allocates nothing, through deaths and new rooms") {
    World world = *find_sample("lantern-lane");
    world.rules = GENERATE(Preset::modern, Preset::manic_miner, Preset::jet_set_willy);
    const Game game{world};
    Session session{game, new_game(game)};
    const std::size_t before = allocations();
    for (int tick = 0; tick < 2000; ++tick) session.tick({.right = true, .jump = tick % 50 == 0});
    CHECK(allocations() == before);
    CHECK(session.state().lives < world.lives);
}

TEST_CASE("A steady frame with layers, scanline effects, an overlay and a pass allocates nothing") {
    Screen screen{{.window_size = Size{320, 240}, .hidden = true}};
    Display& display = screen.display();
    ShaderPass& pass = display.add_pass(ShaderPass::from_text(
        Plane::paper,
        "uniform vec2 a_long_name_for_a_place; int draw(vec2 p) { return int(a_long_name_for_a_place.x); }"));
    const auto run = [&](int frames) {
        const std::size_t before = allocations();
        for (int frame = 0; frame < frames; ++frame) {
            display.clear();
            display.layer(1).print("Layer", {frame, 0});
            display.overlay().print("Overlay", {frame, 9});
            display.scanlines().set_offset(frame, frame);
            pass.set("a_long_name_for_a_place", {1.0 * frame, 2});
            screen.present();
        }
        return allocations() - before;
    };
    run(2);
    CHECK(run(8) == 0);
}

TEST_CASE("A game's sound allocates nothing, from the tick to the samples") {
    const Game game{*find_sample("lantern-lane")};
    Session session{game, new_game(game)};
    Synth synth;
    synth.play(Score{400, 8, parse_voice("C4 - E4 r"), parse_voice("C3")});
    std::array<float, 256> samples{};
    int effects = 0;
    const std::size_t before = allocations();
    for (int tick = 0; tick < 300; ++tick) {
        session.tick({.right = true, .jump = tick % 50 == 0});
        for (const Effect& effect : sounds_of(session)) synth.play(effect), ++effects;
        synth.render(samples);
    }
    CHECK(allocations() == before);
    CHECK(effects > 0);
}
