#include "editor/room/timeline.hpp"

#include <inkmine/game/step.hpp>

#include "editor/core/command_widgets.hpp"
#include "editor/ui/icons.hpp"

#include <utility>

namespace inkmine::editor {

void Timeline::add_commands() {
    editor_.add_command({.name = "time/play",
                         .menu = Menu::view,
                         .label = playing_ ? "Pause the animation" : "Run the animation",
                         .shortcut = {.letter = U'p'},
                         .run = [this] { playing_ = !playing_, resume_after_placing_ = false; },
                         .starts_group = true});
    const auto add = [&](const char* name, const char* label, Shortcut shortcut, int tick) {
        editor_.add_command({.name = name,
                             .menu = Menu::view,
                             .label = label,
                             .shortcut = shortcut,
                             .run = [this, tick] { pause_at(tick); },
                             .repeats = true});
    };
    add("time/rewind", "Back to the first tick", {.key = Key::home}, 0);
    add("time/back", "One tick earlier", {.letter = U','}, tick_ - 1);
    add("time/on", "One tick later", {.letter = U'.'}, tick_ + 1);
}

void Timeline::pause_at(int tick) {
    tick_ = std::clamp(tick, 0, max_tick);
    length_ = std::max(length_, tick_);
    playing_ = resume_after_placing_ = false;
}

void Timeline::update(bool placing) {
    // A thing is placed where it starts, so it must be seen there.
    if (placing && !placing_) {
        const bool was_playing = playing_;
        pause_at(0);
        resume_after_placing_ = was_playing;
    }
    if (!placing && std::exchange(resume_after_placing_, false)) playing_ = true;
    placing_ = placing;

    if (playing_) {
        const int clock = editor_.animation_ticks();
        // The clock also runs while another workspace is shown, so catch up by at most a second.
        tick_ = (tick_ + std::min(clock - clock_.value_or(clock), ticks_per_second)) % (length_ + 1);
        clock_ = clock;
    } else {
        clock_.reset();
    }
    run_to_tick();
}

void Timeline::run_to_tick() {
    const std::pair key{editor_.room_id(), editor_.document().revision(editor_.room_id())};
    if (key == state_key_ && tick_ == state_tick_) return;
    if (key.first != state_key_.first && playing_) tick_ = 0;

    const Game& game = editor_.room_game();
    if (key != state_key_ || tick_ < state_tick_) {
        state_ = new_game(game);
        state_tick_ = 0;
        state_key_ = key;
    }
    for (; state_tick_ < tick_; ++state_tick_) step_unattended(game, state_, canvas_);
    draw_room(game, state_, canvas_, ShowPlayer{editor_.room().start.has_value()});
}

void Timeline::draw_picture(const RoomView& view) {
    const Rect seen = view.visible(editor_.room().cells.area()).box();
    if (seen.empty()) return;
    // In steps of eight cells, so that most frames of a pan have nothing new to colour.
    const Point corner{seen.x & ~63, seen.y & ~63};
    const Rect part = intersection(Rect::at(corner, {(seen.width + 127) & ~63, (seen.height + 127) & ~63}),
                                   canvas_.bounds());
    Canvas cropped{part.size()};
    cropped.paste(canvas_, Point{} - corner);
    picture_.render(cropped, flash_phase(Seconds{static_cast<double>(tick_) / ticks_per_second}));
    picture_.draw(view.to_screen(corner), view.scale);
}

void Timeline::draw(float width) {
    const float right = ImGui::GetCursorScreenPos().x + width, field = ui::px(52);
    ui::command_button(editor_, "time/rewind", icons::rewind);
    ImGui::SameLine();
    ui::command_button(editor_, "time/play", playing_ ? icons::pause : icons::play);
    ImGui::SameLine(0, ui::px(10));

    const float label = ui::text_width("Tick") + ui::px(16), knob = ui::px(6);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(right - field - label - min.x, 4 * knob), ImGui::GetFrameHeight()};
    const float track = size.x - 2 * knob, length = static_cast<float>(length_);
    ImGui::InvisibleButton("time", size);
    ui::mark("time/slider");
    ui::tooltip("Drag to see where everything is at any tick (, and . step)");
    if (ImGui::IsItemActive()) {
        const float along = std::clamp((ImGui::GetMousePos().x - min.x - knob) / track, 0.0F, 1.0F);
        pause_at(static_cast<int>(std::lround(along * length)));
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 start = min + ImVec2{knob, std::floor(size.y / 2)}, thickness = ui::px(0, 2);
    const ImVec2 now = start + ImVec2{std::round(track * static_cast<float>(tick_) / length), 0};
    list.AddRectFilled(start - thickness, start + ImVec2{track, 0} + thickness, ui::colours::control);
    list.AddRectFilled(start - thickness, now + thickness, ui::colours::selected);
    list.AddCircleFilled(now, knob, ImGui::IsItemHovered() ? ui::colours::text : ui::colours::accent);

    ui::draw_text(min + ImVec2{size.x + ui::px(10), ImGui::GetStyle().FramePadding.y}, ui::colours::muted,
                  "Tick");
    ImGui::SameLine(0, label);
    ImGui::SetNextItemWidth(field);
    int tick = tick_;
    if (ui::number_field("time/tick", tick, {0, max_tick}) || ImGui::IsItemActivated()) pause_at(tick);
    ui::tooltip("Ticks since the player came in, " + std::to_string(ticks_per_second) + " to a second");
}

}  // namespace inkmine::editor
