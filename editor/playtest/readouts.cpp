#include "editor/playtest/readouts.hpp"

#include <inkmine/display/border.hpp>

#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <cmath>

namespace inkmine::editor {
namespace {

using namespace ui;

void draw_badge(ImVec2 top_middle, Text words, ImU32 colour) {
    const ImVec2 padding = px(10, 2);
    const ImVec2 size = ImVec2{text_width(words), ImGui::GetTextLineHeight()} + padding * 2;
    const ImVec2 min{std::floor(top_middle.x - size.x / 2), top_middle.y};
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + size, colour, px(4));
    draw_text(min + padding, colours::backdrop, words);
}

void draw_state_badge(const PlaytestRunner& runner, ImVec2 at) {
    const Playtest& play = runner.play();
    const auto badge = [&](const char* name, Text words, ImU32 colour) {
        draw_badge(at, words, colour);
        mark(name, at, at + px(1, 1));
    };
    if (play.phase() == Phase::won) {
        badge("playtest/won", "The game is won", colours::good);
    } else if (play.phase() == Phase::lost) {
        badge("playtest/lost",
              "The last life is lost. Hold Backspace to rewind, or press F8 for endless lives",
              colours::error);
    } else if (runner.rewinding()) {
        badge("playtest/rewinding", "Rewinding", colours::warning);
    } else if (play.ghost()) {
        badge("playtest/ghost",
              play.at_end()     ? "The ghost has finished. Move or jump to take over"
              : runner.paused() ? "The ghost is paused. Press Enter to go on"
                                : "A ghost is playing. Move or jump to take over",
              colours::accent);
    } else if (runner.paused()) {
        badge("playtest/paused", "Paused. Press Enter to play on from here", colours::warning);
    }
}

/// A label, and a value in a column `indent` units in.
void row(Text label, Text value, float indent) {
    text(label, colours::muted);
    ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + px(indent));
    text(value);
}

std::string motion_text(const Player& player) {
    if (player.holding()) return "On a rope";
    const std::string_view way = name_of(player.facing);
    if (player.motion == Motion::ground)
        return fmt::format("{} {}", player.moving ? "Walking" : "Standing, facing", way);
    if (player.motion == Motion::fall)
        return player.counter >= Player::fatal_fall ? "Falling, too far to live" : "Falling";
    return fmt::format("Jumping {}, {} of {}", player.moving ? way : "up", player.counter,
                       Player::jump_ticks + (player.high ? 2 * Player::extra_rise_ticks : 0));
}

std::string keys_pressed(Input keys) {
    std::string words;
    for (const auto& [held, name] :
         {std::pair{keys.left, "left"}, {keys.right, "right"}, {keys.jump, "jump"}}) {
        if (held) words.append(words.empty() ? "" : " + ").append(name);
    }
    return words.empty() ? "None" : sentence_case(words);
}

std::string keys_held(const Game& game, const GameState& state) {
    std::string names;
    for (const CarriedThing& key : game.carried) {
        if (state.flags.test(key.flag.index)) names.append(names.empty() ? "" : ", ").append(key.flag.name);
    }
    return names.empty() ? "None" : names;
}

}  // namespace

void draw_play_screen(const PlaytestRunner& runner, Picture& picture, FlashPhase flash) {
    const Playtest& play = runner.play();
    Canvas screen = play.session().screen();
    if (play.phase() != Phase::playing && !play.session().pausing()) {
        draw_banner(screen, play.phase() == Phase::won ? "You won!" : "Game over", "F5 restarts, Esc edits",
                    play.game().font());
    }
    picture.render(screen, flash);

    // The border gives way first, so that the screen is as large as it can be.
    const ImVec2 area = ImGui::GetWindowSize(), inner = vector_of(screen.size()), spare = area - px(16, 48);
    const float scale = std::max(1.0F, std::floor(std::min(spare.x / inner.x, spare.y / inner.y)));
    const ImVec2 size = inner * scale,
                 frame = ImMin(area, vector_of(Border{}.frame_size(screen.size())) * scale);
    const auto centred = [&](ImVec2 box) {
        return ImGui::GetWindowPos() +
               ImVec2{std::floor((area.x - box.x) / 2), std::floor((area.y - box.y) / 2)};
    };
    const ImVec2 min = centred(size), max = min + size, outer_min = centred(frame),
                 outer_max = outer_min + frame;
    for (const auto& [from, to] : {std::pair{outer_min, ImVec2{outer_max.x, min.y}},
                                   {{outer_min.x, max.y}, outer_max},
                                   {{outer_min.x, min.y}, {min.x, max.y}},
                                   {{max.x, min.y}, {outer_max.x, max.y}}})
        ImGui::GetWindowDrawList()->AddRectFilled(from, to, to_imgui(play.session().border(), false));
    picture.draw(min, scale);
    mark("playtest/screen", min, max);
    draw_state_badge(runner, {(min.x + max.x) / 2, min.y - px(24)});
}

void draw_play_keys(const Editor& editor) {
    heading("Game keys");
    row("Left", "Left, A, O", 52);
    row("Right", "Right, D, P", 52);
    row("Jump", "Space, Up, W, Z", 52);
    paragraph("A gamepad works too.");
    heading("Playtest keys");
    constexpr float indent = 94;
    row("Rewind", "Backspace", indent);
    for (const auto& [label, name] : {std::pair{"Pause", "playtest/pause"},
                                      {"Step back", "playtest/back"},
                                      {"Step", "playtest/step"},
                                      {"Slower", "playtest/slower"},
                                      {"Faster", "playtest/faster"},
                                      {"Endless lives", "playtest/endless"},
                                      {"Restart", "playtest/restart"},
                                      {"Edit this room", "playtest/edit"},
                                      {"Stop", "play/stop"}})
        row(label, editor.command(name).shortcut.text(), indent);
    ImGui::Spacing();
    paragraph("A step is made with the game keys that you are holding.");
}

void draw_play_facts(const Playtest& play) {
    const GameState& state = play.state();
    const Stage& stage = play.stage();
    const Player& player = state.player;
    const Game& game = play.game();
    const auto fact = [](Text label, const std::string& value) {
        row(label, value, 78);
        mark(fmt::format("fact/{}/{}", label, value));
    };
    const auto items = static_cast<int>(stage.items.size());
    heading("Now");
    fact("Room", stage.name.empty() ? fmt::format("Number {}", number_of(stage.id)) : stage.name);
    fact("Position", fmt::format("{}, {}  (cell {}, {})", player.at.x, player.at.y, player.cell().column,
                                 player.cell().row));
    fact("Motion", motion_text(player));
    fact("Pressing", keys_pressed(play.keys()));
    fact("Items here", fmt::format("{} of {}", items - state.room.items_left, items));
    fact("All items", fmt::format("{} of {}", game.item_count - state.items_left, game.item_count));
    fact("Air",
         stage.air ? fmt::format("{} ticks ({})", state.room.air, play_time(state.room.air)) : "No limit");
    fact("Lives", play.endless_lives() ? "Endless" : std::to_string(state.lives));
    if (game.health > 1) fact("Health", fmt::format("{} of {}", state.health, game.health));
    if (game.coin_count > 0) fact("Coins", fmt::format("{} of {}", state.coins, game.coin_count));
    if (!game.carried.empty()) fact("Keys", keys_held(game, state));
    if (player.can_jump_high) fact("Power-up", "High jump");
    fact("Tick", fmt::format("{}  ({} in this room)", play.position(), state.room.ticks));
}

std::string play_time(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace inkmine::editor
