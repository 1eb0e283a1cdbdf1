#include "editor/tunes/roll_view.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr ImU32 white_row = IM_COL32(33, 35, 43, 255), black_row = IM_COL32(26, 28, 34, 255);
constexpr ImU32 step_line = IM_COL32(40, 42, 51, 255), beat_line = IM_COL32(54, 57, 69, 255),
                bar_line = IM_COL32(96, 101, 120, 255);
constexpr ImU32 ivory = IM_COL32(208, 211, 220, 255);

bool is_black_key(int pitch) {
    return (0b010101001010 >> pitch % 12 & 1) != 0;
}

void fill(ImVec2 min, ImVec2 max, ImU32 colour, float rounding = 0) {
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, colour, rounding);
}

/// Text small enough for a row of the roll, centred on the height of `box`. It is left out if it cannot fit.
void label(ImRect box, ImU32 colour, const std::string& words, float least_size) {
    const float size = std::clamp(box.GetHeight() + px(3), least_size, ImGui::GetFontSize());
    if (text_width(words) * size / ImGui::GetFontSize() > box.GetWidth() - px(3)) return;
    const ImVec2 at{box.Min.x + px(3), std::floor(box.GetCenter().y - size / 2)};
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), size, at, colour, words.c_str());
}

void draw_roll_grid(const RollView& view, const OpenTune& open) {
    const ImRect grid = view.grid;
    const float end = std::clamp(view.x_of(open.score().steps()), grid.Min.x, grid.Max.x);
    for (int pitch = view.pitch_at(grid.Max.y); pitch <= view.pitch_at(grid.Min.y); ++pitch) {
        const float top = view.y_of(pitch), bottom = view.y_of(pitch - 1);
        fill({grid.Min.x, top}, {end, bottom}, is_black_key(pitch) ? black_row : white_row);
        if (pitch % 12 == 0 || pitch % 12 == 5)
            fill({grid.Min.x, bottom - px(1)}, {grid.Max.x, bottom}, pitch % 12 == 0 ? beat_line : black_row);
    }
    for (int step = view.step_at(grid.Min.x); step <= view.step_at(grid.Max.x); ++step) {
        const ImU32 colour = step % open.bar() == 0                    ? bar_line
                             : step % open.score().steps_per_beat == 0 ? beat_line
                                                                       : step_line;
        if (colour == step_line && view.cell.x < px(6)) continue;
        const float x = view.x_of(step);
        fill({x, grid.Min.y}, {x + px(1), grid.Max.y},
             step > open.score().steps() ? faded(colour, 110) : colour);
    }
}

void draw_notes(const RollView& view, const OpenTune& open, int staff) {
    const std::vector<Note>& notes = open.voice(staff).notes;
    const Note* heard =
        open.playhead() ? open.voice(staff).note_at(static_cast<int>(*open.playhead())) : nullptr;
    const bool chosen = staff == open.staff;
    for (auto note = std::ranges::upper_bound(notes, view.step_at(view.grid.Min.x), {}, &Note::end);
         note != notes.end() && view.x_of(note->start) < view.grid.Max.x; ++note) {
        const ImRect box = view.box_of(*note);
        const ImU32 colour =
            &*note == heard ? colours::text : faded(staff_colours[staff], chosen ? 255 : 165);
        fill(box.Min + px(1, 0), box.Max, colour, px(2));
        if (view.cell.y >= px(10)) label(box, colours::backdrop, pitch_name(note->pitch), 0);
    }
}

void draw_ruler(const RollView& view, const OpenTune& open) {
    const float top = view.whole.Min.y, bottom = view.grid.Min.y;
    fill(view.whole.Min, {view.whole.Max.x, bottom}, colours::panel);
    for (int bar = view.step_at(view.grid.Min.x) / open.bar(); view.x_of(bar * open.bar()) < view.grid.Max.x;
         ++bar) {
        const float x = view.x_of(bar * open.bar());
        fill({x, top + px(4)}, {x + px(1), bottom}, bar_line);
        label({x + px(4), top, view.x_of((bar + 1) * open.bar()), bottom},
              bar * open.bar() < open.score().steps() ? colours::text : bar_line, std::to_string(bar + 1), 0);
    }
    const float cursor = view.x_of(open.cursor());
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        {cursor, bottom - px(11)}, {cursor + px(7), bottom - px(5.5F)}, {cursor, bottom}, colours::good);
    if (!open.playhead()) return;
    const float x = view.x_of(*open.playhead());
    fill({x, top}, {x + px(2), view.grid.Max.y}, colours::good);
}

/// The colour of the voice that is sounding a pitch, if any is.
std::optional<ImU32> sounding(const OpenTune& open, int pitch) {
    for (int staff = 0; open.playhead() && staff < std::ssize(staves); ++staff) {
        const Note* note = open.voice(staff).note_at(static_cast<int>(*open.playhead()));
        if (note != nullptr && note->pitch == pitch) return staff_colours[staff];
    }
    return {};
}

void draw_keyboard(const RollView& view, const OpenTune& open, std::optional<Note> pointed) {
    const float left = view.whole.Min.x, right = view.grid.Min.x;
    const int lowest = view.pitch_at(view.grid.Max.y), highest = view.pitch_at(view.grid.Min.y);
    fill({left, view.grid.Min.y}, {right, view.grid.Max.y}, ivory);
    for (int pitch = lowest; pitch <= highest; ++pitch) {
        const float top = view.y_of(pitch), bottom = view.y_of(pitch - 1);
        const std::optional<ImU32> lit =
            pointed && pointed->pitch == pitch ? staff_colours[open.staff] : sounding(open, pitch);
        if (is_black_key(pitch)) {
            const float middle = std::floor((top + bottom) / 2);
            fill({left, middle}, {right, middle + px(1)}, colours::muted);
            fill({left, top}, {left + px(24), bottom}, lit.value_or(colours::backdrop));
        } else if (lit) {
            fill({left, top}, {right, bottom}, *lit);
        }
        if (pitch % 12 == 0 || pitch % 12 == 5) fill({left, bottom - px(1)}, {right, bottom}, colours::muted);
        if (pitch % 12 == 0)
            label({left + px(24), top - px(3), right, bottom}, colours::backdrop, pitch_name(pitch), px(14));
    }
}

void clipped(ImVec2 min, ImVec2 max, const std::function<void()>& draw) {
    ImGui::GetWindowDrawList()->PushClipRect(min, max, true);
    draw();
    ImGui::GetWindowDrawList()->PopClipRect();
}

}  // namespace

void draw_roll(const RollView& view, const OpenTune& open, std::optional<Note> pointed) {
    clipped(view.grid.Min, view.grid.Max, [&] {
        draw_roll_grid(view, open);
        draw_notes(view, open, 1 - open.staff);
        draw_notes(view, open, open.staff);
        if (!pointed) return;
        const ImRect box = view.box_of(*pointed);
        ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max + px(1, 0), colours::text, px(2), 0, px(1));
    });
    fill(view.whole.Min, view.grid.Min, colours::panel);
    clipped({view.grid.Min.x, view.whole.Min.y}, view.whole.Max, [&] { draw_ruler(view, open); });
    clipped({view.whole.Min.x, view.grid.Min.y}, view.whole.Max, [&] { draw_keyboard(view, open, pointed); });
}

}  // namespace inkmine::editor
