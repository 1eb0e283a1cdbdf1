#include "editor/tunes/piano_roll.hpp"

#include <inkmine/base/text.hpp>

#include "editor/core/usual_commands.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr float narrowest_step = 2, easy_step = 11, widest_step = 64;

/// The width of the keyboard and the height of the ruler.
ImVec2 margins() {
    return px(48, 22);
}

bool on_end(const RollView& view, Note note, float x) {
    const ImRect box = view.box_of(note);
    return x >= box.Max.x - std::min(px(8), box.GetWidth() * 0.4F);
}

}  // namespace

void PianoRoll::add_commands() {
    add_zoom_commands(editor_, "tunes", open_.exists(), open_.exists(),
                      [this](int steps) { zoom(steps > 0 ? 1.25F : 0.8F, 0); });
    editor_.add_command({.name = "tunes/fit",
                         .menu = Menu::view,
                         .label = "Fit the tune",
                         .shortcut = {.letter = U'0'},
                         .run = [this] { fit_asked_ = true; },
                         .enabled = open_.exists(),
                         .repeats = true});
}

/// Chooses sizes that show as much of the tune as `least_step` allows, and brings its notes into view.
void PianoRoll::fit(ImVec2 size, float least_step) {
    int low = highest_pitch, high = lowest_pitch;
    for (const Staff& staff : staves) {
        for (const Note note : (open_.score().*staff.voice).notes) {
            low = std::min(low, note.pitch);
            high = std::max(high, note.pitch);
        }
    }
    if (low > high) low = middle_c - 12, high = middle_c + 16;
    const ImVec2 space = size - margins() - ImVec2{1, 1} * ImGui::GetStyle().ScrollbarSize;
    const ImVec2 wanted{static_cast<float>(open_.score().steps() + 2), static_cast<float>(high - low + 4)};
    const ImVec2 fitting = space / wanted / (px(100) / 100);
    cell_ = {std::clamp(std::floor(fitting.x), least_step, 28.0F),
             std::clamp(std::floor(fitting.y), 7.0F, 14.0F)};
    const float middle = static_cast<float>(2 * highest_pitch + 1 - low - high) / 2 * px(cell_.y);
    scroll_to_ = {0, std::max(0.0F, std::floor(middle - space.y / 2))};
    fitted_ = open_.serial();
}

/// What is `anchor` pixels from the grid's left edge stays there.
void PianoRoll::zoom(float factor, float anchor) {
    const float before = px(cell_.x);
    cell_.x = std::clamp(cell_.x * factor, narrowest_step, widest_step);
    scroll_to_ = {std::max(0.0F, (scroll_.x + anchor) * px(cell_.x) / before - anchor), scroll_.y};
}

RollView PianoRoll::lay_out() const {
    const ImRect whole = ImGui::GetCurrentWindow()->InnerRect;
    const ImRect grid{whole.Min + margins(), whole.Max};
    return {whole, grid, grid.Min - scroll_, px(cell_.x, cell_.y)};
}

void PianoRoll::draw(float height) {
    const ImVec2 size{ImGui::GetContentRegionAvail().x, height};
    if (std::exchange(fit_asked_, false)) fit(size, narrowest_step);
    if (fitted_ != open_.serial()) fit(size, easy_step);
    // The roll has two spare bars after the tune. It does not grow during a drag, or dragging to its end
    // would scroll for ever.
    if (!drag_) columns_ = open_.score().steps() + 2 * open_.bar();
    const ImVec2 content =
        margins() + px(cell_.x, cell_.y) * ImVec2{static_cast<float>(columns_), RollView::rows};
    ImGui::SetNextWindowContentSize(content);
    if (const auto to = std::exchange(scroll_to_, {})) ImGui::SetNextWindowScroll(*to);
    begin_child("roll", {0, height}, false, ImGuiWindowFlags_AlwaysHorizontalScrollbar);
    scroll_ = {ImGui::GetScrollX(), ImGui::GetScrollY()};
    const RollView view = lay_out();
    ImGui::SetCursorScreenPos(view.whole.Min);
    ImGui::InvisibleButton("notes", ImMax(view.whole.GetSize(), {1, 1}),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    mark("tunes/roll");
    const ImRect first = view.box_of({middle_c, 0, 1});
    mark("tunes/middle-c", first.Min, first.Max);

    const std::optional<Note> pointed = point(view);
    scroll(view, ImGui::IsItemHovered());
    draw_roll(view, open_, pointed);
    ImGui::EndChild();
}

void PianoRoll::scroll(const RollView& view, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    if (hovered && io.KeyCtrl && io.MouseWheel != 0) {
        zoom(std::pow(1.25F, io.MouseWheel), std::max(0.0F, io.MousePos.x - view.grid.Min.x));
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
        scroll_to_ = ImMax(scroll_ - io.MouseDelta, {0, 0});
    } else if (drag_ && !view.grid.Contains(io.MousePos)) {
        const ImVec2 beyond = io.MousePos - ImClamp(io.MousePos, view.grid.Min, view.grid.Max);
        scroll_to_ = ImMax(scroll_ + ImClamp(beyond / 4, px(-12, -12), px(12, 12)), {0, 0});
        editor_.wake_in(Seconds{1.0 / 30});
    } else if (open_.playhead() && !ImGui::IsAnyMouseDown()) {
        // The roll turns a page at a time, which is easier to read than one that slides.
        const float x = view.x_of(*open_.playhead());
        if (x < view.grid.Min.x || x >= view.grid.Max.x)
            scroll_to_ = {view.x_of(std::floor(*open_.playhead())) - view.origin.x, scroll_.y};
    }
}

std::optional<PianoRoll::Hit> PianoRoll::hit(const RollView& view, ImVec2 point) const {
    for (const int staff : {open_.staff, 1 - open_.staff}) {
        const Note* note = open_.voice(staff).note_at(view.step_at(point.x));
        if (note != nullptr && note->pitch == view.pitch_at(point.y) && view.grid.Contains(point))
            return Hit{staff, *note};
    }
    return {};
}

/// Does what the pointer asks, and returns the note or the place that it is on.
std::optional<Note> PianoRoll::point(const RollView& view) {
    const ImVec2 at = ImGui::GetMousePos();
    if (drag_ && (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left) ||
                  drag_->serial != open_.serial()))
        drag_.reset();
    if (drag_) {
        follow_drag(view);
        return drag_->now;
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right))
        erase(view, ImGui::IsItemActivated() ? at : at - ImGui::GetIO().MouseDelta, at);
    if (!ImGui::IsItemHovered()) return {};

    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (at.y < view.grid.Min.y) {
        editor_.set_hint("Click to choose where playing starts");
        if (clicked) open_.set_cursor(view.step_at(at.x));
        return {};
    }
    if (at.x >= view.grid.Min.x) return point_at_grid(view);
    const int pitch = view.pitch_at(at.y);
    editor_.set_hint("Click to hear " + pitch_name(pitch));
    if (clicked) open_.sound(pitch);
    // A note before the first step lights its key, and has no outline in the grid.
    return Note{pitch, -2, 1};
}

Note PianoRoll::point_at_grid(const RollView& view) {
    const ImVec2 at = ImGui::GetMousePos();
    const int step = view.step_at(at.x);
    const std::optional<Hit> found = hit(view, at);
    const Hit target = found.value_or(Hit{open_.staff, {view.pitch_at(at.y), step, 1}});
    const bool stretching = !found || on_end(view, target.note, at.x);
    if (found && stretching) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    editor_.set_hint(
        fmt::format("{} in the {}, bar {}: {}", pitch_name(target.note.pitch), staves[target.staff].name,
                    step / open_.bar() + 1,
                    found ? "drag to move it, drag its end to stretch it, or right-click to remove it"
                          : "click to place it, and drag to make it longer"));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && editable(target.staff))
        begin_drag(target.staff, target.note, stretching, step, !found);
    return target.note;
}

bool PianoRoll::editable(int staff) {
    if (open_.fault(staff).empty()) return true;
    editor_.show_error(fmt::format("First mend the {}'s text: {}", staves[staff].name, open_.fault(staff)));
    return false;
}

void PianoRoll::begin_drag(int staff, Note note, bool stretching, int step, bool fresh) {
    open_.staff = staff;
    drag_ = {open_.tune(),
             open_.voice(staff),
             staff,
             open_.serial(),
             note,
             note,
             step,
             stretching,
             fresh        ? "place note"
             : stretching ? "stretch note"
                          : "move note"};
    std::erase(drag_->others.notes, note);
    open_.sound(note.pitch);
    if (fresh) submit_drag();
}

void PianoRoll::follow_drag(const RollView& view) {
    const ImVec2 at = ImClamp(ImGui::GetMousePos(), view.grid.Min, view.grid.Max - ImVec2{1, 1});
    const int moved = view.step_at(at.x) - drag_->step;
    Note note = drag_->from;
    if (drag_->stretching) {
        note.length = std::max(1, note.length + moved);
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    } else {
        note.start = std::max(0, note.start + moved);
        note.pitch = view.pitch_at(at.y);
    }
    editor_.set_hint(
        fmt::format("{}, {}. Esc puts it back", pitch_name(note.pitch), count_of(note.length, "step")));
    if (note == drag_->now) return;
    if (note.pitch != drag_->now.pitch) open_.sound(note.pitch);
    drag_->now = note;
    submit_drag();
}

void PianoRoll::submit_drag() {
    open_.submit_gesture(drag_->label, [drag = *drag_](Tune& tune) {
        const int bar = bar_length(drag.tune);
        Voice voice = drag.others;
        place_note(voice, drag.now, bar);
        tune = drag.tune;
        rewrite(tune.*staves[drag.staff].lines, voice, bar);
    });
}

/// Removes every note on the line between two points.
void PianoRoll::erase(const RollView& view, ImVec2 from, ImVec2 to) {
    const int points = 1 + static_cast<int>(std::min(std::sqrt(ImLengthSqr(to - from)), 1e4F));
    std::optional<Note> last;
    for (int i = 1; i <= points; ++i) {
        const std::optional<Hit> found =
            hit(view, ImLerp(from, to, static_cast<float>(i) / static_cast<float>(points)));
        if (!found || std::exchange(last, found->note) == found->note || !editable(found->staff)) continue;
        open_.submit_gesture("remove notes", [gone = *found](Tune& tune) {
            std::vector<std::string>& lines = tune.*staves[gone.staff].lines;
            Voice voice = parse_voice(lines);
            std::erase(voice.notes, gone.note);
            rewrite(lines, voice, bar_length(tune));
        });
    }
}

}  // namespace inkmine::editor
