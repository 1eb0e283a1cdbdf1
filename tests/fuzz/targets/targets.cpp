#include "fuzz/targets/targets.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/display/mesh_painter.hpp>
#include <inkmine/display/picture.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/formats/font_file.hpp>
#include <inkmine/formats/obj.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/formats/scr.hpp>
#include <inkmine/game/recording.hpp>
#include <inkmine/sound/synth.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "editor/document/art/art_import.hpp"
#include "editor/document/files/recovery_file.hpp"
#include "fuzz/targets/trials.hpp"
#include "fuzz/targets/wild_world.hpp"
#include "import/images.hpp"
#include "player/storage/saved_game.hpp"
#include "player/storage/settings.hpp"
#include "support/folders.hpp"
#include "support/random_rooms.hpp"

#include <zlib.h>

#include <fstream>

namespace inkmine::test {
namespace {

using Seeds = std::vector<std::string>;

/// What a reader gives, or nothing if it refuses with an Error.
template <class Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return {};
    }
}

std::string source_file(const std::string& path) {
    return read_file(source_path(path), max_world_bytes);
}

/// The world that recordings and saved games are for.
const World& playground() {
    static const World world = [] {
        Random random{7};
        return random_rooms(random, Preset::modern, Mechanics::all);
    }();
    return world;
}
const Game& playground_game() {
    static const Game game{playground()};
    return game;
}

void play_briefly(GameState state) {
    Random random{1};
    try_session(playground_game(), state, random, 4);
}

bool run_world(std::string_view bytes) {
    try_world(wild_world(bytes), crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    return true;
}
Seeds world_seeds() {
    Seeds seeds;
    for (int seed = 0; seed < 24; ++seed) seeds.push_back(wild_recipe(seed, 4 + 2 * seed));
    return seeds;
}

bool run_world_text(std::string_view bytes) {
    const auto world = accepted([&] { return parse_world(bytes); });
    if (world) try_world(*world, bytes.size());
    return world.has_value();
}
Seeds world_text_seeds() {
    return {source_file("samples/worlds/starter.world.json"), world_text(playground()),
            world_text(wild_world(wild_recipe(1, 8))), world_text(one_room({"M *", "####"})), world_text({})};
}

bool run_recording(std::string_view bytes) {
    const auto recording = accepted([&] { return parse_recording(bytes); });
    if (!recording) return false;
    expect(parse_recording(recording_text(*recording)) == *recording, "a recording reads back equal");
    if (const auto state = accepted([&] { return start_of(*recording, playground(), playground_game()); }))
        play_briefly(*state);
    return true;
}
Seeds recording_seeds() {
    return {
        source_file("tests/data/routes/starter.tsv"),
        source_file("tests/data/classics/jet-set-willy/fall-safe.tsv"),
        recording_text({"0", Start{{16, 8}, Facing::left, true, Motion::jump, 3}, {go_left, jump_right}})};
}

bool run_scr(std::string_view bytes) {
    const auto canvas = accepted([&] { return decode_scr(bytes); });
    if (canvas) expect(encode_scr(*canvas).starts_with(bytes), "a screen is written as it was read");
    return canvas.has_value();
}
Seeds scr_seeds() {
    const std::string screen = source_file("tests/data/classics/jet-set-willy/conveyor-left.tick53.scr");
    return {screen, screen.substr(0, scr_bitmap_size)};
}

bool run_font(std::string_view bytes) {
    const auto font = accepted([&] { return decode_font(bytes); });
    if (font) (void)text_sprite(bytes.substr(0, 24), {.font = *font, .width = 64});
    return font.has_value();
}
Seeds font_seeds() {
    const std::string glyphs = std::string(8, '\0') + std::string(760, '\x3C');
    const std::string rom = std::string(16384 - glyphs.size(), '\0') + glyphs;
    return {glyphs, rom, rom + rom};
}

/// The bytes are both the OBJ file and its MTL file.
bool run_obj(std::string_view bytes) {
    const Materials materials = accepted([&] { return decode_mtl(bytes); }).value_or(Materials{});
    const auto mesh = accepted([&] { return decode_obj(bytes, materials); });
    if (!mesh) return false;
    Canvas canvas{Size{64, 48}};
    MeshPainter painter;
    painter.draw(canvas, normalised(*mesh), Pose{}.translated({0, 0, -3}), {.surface = Surface::outlined});
    painter.draw(canvas, *mesh, Pose{}.translated({0, 0, -1}), {.back_faces = true});
    painter.draw(canvas, *mesh, {}, {.surface = Surface::wireframe, .projection = Projection::orthographic});
    return true;
}
Seeds obj_seeds() {
    return {
        source_file("samples/demos/rocket.mtl") + source_file("samples/demos/rocket.obj"),
        "newmtl a\nKd 1 0 .5\nusemtl a\nv 0 0 0\nv 1e30 0 -1\nv 1 1 0\nv .2 1e-30 2\nf 1/1/1 2//1 3 -1\n"};
}

/// With each chunk's checksum put right, or no change would get past it.
std::string with_checksums(std::string png) {
    for (std::size_t at = 8; at + 12 <= png.size();) {
        std::size_t length = 0;
        for (const char byte : png.substr(at, 4)) length = length << 8 | static_cast<unsigned char>(byte);
        if (length > png.size() - at - 12) break;
        const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(&png[at + 4]), length + 4);
        at += length + 8;
        for (int shift = 24; shift >= 0; shift -= 8) png[at++] = static_cast<char>(sum >> shift);
    }
    return png;
}

bool run_png(std::string_view bytes) {
    const auto image = accepted([&] { return decode_png(with_checksums(std::string{bytes})); });
    if (!image) return false;
    (void)to_canvas(*image, {.size = {16, 8}, .dither = bytes.size() % 2 == 0});
    (void)accepted(
        [&] { return editor::art::cut_frames(*image, editor::art::guess_frame_size(image->size)); });
    (void)accepted([&] { return editor::art::cut_tiles(*image, "tile"); });
    return true;
}
Seeds png_seeds() {
    Image many{{24, 16}};
    for (int i = 0; i < 24 * 16; ++i)
        many.pixels[i] = {static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 2), 9};
    return {encode_png(many), encode_png(Image{{8, 8}, {255, 0, 0}}), encode_png(Image{{1, 300}})};
}

bool run_notes(std::string_view bytes) {
    const auto voice = accepted([&] { return parse_voice(bytes); });
    if (!voice) return false;
    expect(parse_voice(write_voice(*voice, 8)) == *voice, "a voice reads back equal");
    Synth synth;
    synth.play(Score{.tempo = 400, .steps_per_beat = 8, .melody = *voice});
    std::array<float, 64> samples{};
    synth.skip(static_cast<std::int64_t>(bytes.size()) * 1000);
    synth.render(samples);
    return true;
}
Seeds notes_seeds() {
    return {"C4 - E4 G4 | r F#4 Bb4 -\nc0 B8 - R\n"};
}

/// The first four bytes are the file's extension.
bool run_import(std::string_view bytes) {
    if (bytes.size() < 4) return false;
    const std::string name = "game" + std::string{bytes.substr(0, 4)};
    const auto import = accepted([&] { return import_game(bytes.substr(4), name); });
    if (!import) return false;
    require_playable(import->world);
    try_saving(import->world);
    Random random{bytes.size()};
    try_playing(import->world, random);
    return true;
}
Seeds container_seeds() {
    Seeds seeds;
    for (const auto& files : {in_48k_files(Snapshot::ending()), in_128k_files(Snapshot::ending(), 0, 3)}) {
        for (const Container& file : files)
            seeds.push_back(file.name.substr(file.name.size() - 4) + file.bytes);
    }
    return seeds;
}

/// Each three bytes are an address in the upper 32K and what to put there, since few changes to a whole
/// snapshot would fall in the game's data.
template <Snapshot (*Original)()>
bool run_pokes(std::string_view bytes) {
    static const Snapshot original = Original();
    Snapshot game = original;
    const auto byte = [&](std::size_t at) { return static_cast<int>(static_cast<unsigned char>(bytes[at])); };
    for (std::size_t at = 0; at + 3 <= bytes.size(); at += 3)
        game.poke(0x8000 | byte(at) << 8 | byte(at + 1), {byte(at + 2)});
    return run_import(".sna" + game.file);
}
Seeds poke_seeds() {
    return {"", wild_recipe(1, 20), wild_recipe(2, 200)};
}

bool run_saved_game(std::string_view bytes) {
    const auto saved = accepted([&] { return player::SavedGame::parse(bytes); });
    if (!saved) return false;
    expect(player::SavedGame::parse(saved->text()) == *saved, "a saved game reads back equal");
    if (const auto state = accepted([&] { return saved->resume(playground_game()); })) play_briefly(*state);
    return true;
}
Seeds saved_game_seeds() {
    GameState state = new_game(playground_game());
    Seeds seeds{player::SavedGame::of(playground_game(), state).text()};
    state.collected.words.fill(~std::uint64_t{});
    state.flags.words[0] = 3;
    seeds.push_back(player::SavedGame::of(playground_game(), state).text());
    return seeds;
}

bool run_settings(std::string_view bytes) {
    const player::Settings settings = player::parse_settings(bytes);
    const std::string text = player::settings_text(settings);
    expect(player::settings_text(player::parse_settings(text)) == text, "settings read back equal");
    return true;
}
Seeds settings_seeds() {
    return {player::settings_text({})};
}

/// The bytes are the file that says where the work came from. The work itself is a world file.
bool run_recovery(std::string_view bytes) {
    static const ScratchFolder settings;
    static const std::filesystem::path folder = [] {
        const auto file = editor::RecoveryFile::create(settings.path());
        file.write({}, {});
        return file.world_path().parent_path();
    }();
    std::ofstream{folder / "origin", std::ios::binary} << bytes;
    const Opened opened = editor::RecoveryFile::abandoned(settings.path()).at(0).read();
    (void)path_text(opened.origin.path.filename());
    return !opened.origin.path.empty();
}
Seeds recovery_seeds() {
    return {"12345 " + path_text(std::filesystem::temp_directory_path() / to_path("żółć.world.json"))};
}

constexpr std::array<FuzzTarget, 14> targets{{{"world", run_world, world_seeds},
                                              {"world-text", run_world_text, world_text_seeds},
                                              {"recording", run_recording, recording_seeds},
                                              {"scr", run_scr, scr_seeds},
                                              {"font", run_font, font_seeds},
                                              {"obj", run_obj, obj_seeds},
                                              {"png", run_png, png_seeds},
                                              {"notes", run_notes, notes_seeds},
                                              {"containers", run_import, container_seeds},
                                              {"manic-miner", run_pokes<Snapshot::caverns>, poke_seeds},
                                              {"jet-set-willy", run_pokes<Snapshot::ending>, poke_seeds},
                                              {"saved-game", run_saved_game, saved_game_seeds},
                                              {"settings", run_settings, settings_seeds},
                                              {"recovery", run_recovery, recovery_seeds}}};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    return targets;
}

}  // namespace inkmine::test
