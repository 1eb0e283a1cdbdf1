#include "editor/tunes/tunes_workspace.hpp"

#include <inkmine/base/text.hpp>

#include "editor/core/command_widgets.hpp"
#include "editor/tunes/piano_roll.hpp"
#include "editor/tunes/tune_panels.hpp"
#include "editor/ui/icons.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {
namespace {

using namespace ui;

class TunesWorkspace : public Workspace {
public:
    explicit TunesWorkspace(Editor& editor) : editor_{editor} {}

    void enter() override { editor_.speaker().set_volume(1); }

    void add_commands() override {
        open_.refresh();
        add_list_commands();
        add_note_commands();
        add("tunes/play", Menu::play, open_.playhead() ? "Stop the tune" : "Play the tune",
            {.key = Key::space}, [this] { open_.toggle_playing(); })
            .starts_group = true;
        add("tunes/rewind", Menu::play, "Back to the tune's start", {.key = Key::home},
            [this] { open_.set_cursor(0); });
        roll_.add_commands();
    }

    void draw_toolbar() override {
        command_button(editor_, "tunes/rewind", icons::rewind);
        ImGui::SameLine();
        command_button(editor_, "tunes/play", open_.playhead() ? "Stop" : "Listen", px(64));
        toolbar_gap();
        for (int staff = 0; staff < std::ssize(staves); ++staff) draw_staff_button(staff);
        toolbar_gap();
        command_button(editor_, "tunes/up", icons::up);
        ImGui::SameLine();
        command_button(editor_, "tunes/down", icons::down);
        toolbar_gap();
        command_button(editor_, "tunes/add-bar", "Add a bar");
        ImGui::SameLine();
        command_button(editor_, "tunes/remove-bar", "Remove a bar");
        toolbar_gap();
        command_button(editor_, "tunes/zoom-out", icons::zoom_out);
        ImGui::SameLine();
        command_button(editor_, "tunes/zoom-in", icons::zoom_in);
        ImGui::SameLine();
        command_button(editor_, "tunes/fit", "Fit");
    }

    void draw_left() override { draw_tune_list(editor_, open_); }

    void draw_centre() override {
        if (!open_.exists()) {
            ImGui::SetCursorPos(px(24, 20));
            return paragraph(
                "This world has no music yet. Press New tune, on the left, and click some notes in.");
        }
        const float height = ImGui::GetContentRegionAvail().y;
        const float top = height - std::floor(std::max(px(120), height / 4.5F));
        roll_.draw(top);
        ImGui::SetCursorPosY(top);
        ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::bar);
        begin_child("text", {}, true, ImGuiWindowFlags_NoScrollbar);
        ImGui::PopStyleColor();
        draw_tune_text(open_);
        ImGui::EndChild();
    }

    void draw_right() override {
        if (!open_.exists()) return;
        draw_tune_settings(editor_, open_);
        draw_tune_uses(editor_, open_.tune(), rooms_using());
        heading("Writing notes");
        paragraph(
            "Click the grid to place a note, and drag to make it longer. The right button removes notes.");
        paragraph(
            "Or type them underneath, a bar to a line. C4 is middle C, F#4 is a sharp and Bb4 a flat. A dash "
            "holds the note before, and r is a rest.");
    }

private:
    Command& add(std::string name, Menu menu, std::string label, Shortcut shortcut,
                 std::function<void()> run) {
        return editor_.add_command({.name = std::move(name),
                                    .menu = menu,
                                    .label = std::move(label),
                                    .shortcut = shortcut,
                                    .run = std::move(run),
                                    .enabled = open_.exists()});
    }

    void add_list_commands() {
        Command& fresh = add("tunes/new", Menu::edit, "New tune", {.letter = U't', .control = true},
                             [this] { submit_new("new tune", blank_tune()); });
        fresh.enabled = fresh.starts_group = true;
        add("tunes/duplicate", Menu::edit, "Duplicate tune", {.letter = U'd', .control = true},
            [this] { submit_new("duplicate tune", open_.tune()); });
        add("tunes/delete", Menu::edit, "Delete tune", {.key = Key::forward_delete, .control = true}, [this] {
            editor_.notify(fmt::format("Deleted {}. Ctrl+Z brings it back.", quote(open_.tune().name)));
            editor_.submit("delete tune", [index = open_.index()](Edit& edit) { delete_tune(edit, index); });
        });
    }

    void submit_new(std::string label, const Tune& tune) {
        editor_.later([this, label = std::move(label), tune](Document& document) {
            int index = 0;
            document.edit(label, [&](Edit& edit) { index = add_tune(edit, tune); });
            open_.choose(index);
        });
    }

    void add_note_commands() {
        for (int staff = 0; staff < std::ssize(staves); ++staff) {
            add(fmt::format("tunes/{}", staves[staff].name), Menu::tools,
                fmt::format("Write in the {}", staves[staff].name),
                {.letter = static_cast<char32_t>(U'1' + staff)}, [this, staff] { open_.staff = staff; })
                .checked = open_.staff == staff;
        }
        const auto add_shift = [&](const char* name, const char* how, Shortcut shortcut,
                                   int semitones) -> Command& {
            return add(name, Menu::tools, fmt::format("Move the {} {}", staves[open_.staff].name, how),
                       shortcut, [this, semitones] { shift(semitones); });
        };
        add_shift("tunes/up", "up a semitone", {.key = Key::up}, 1).starts_group = true;
        add_shift("tunes/down", "down a semitone", {.key = Key::down}, -1);
        add_shift("tunes/octave-up", "up an octave", {.key = Key::up, .shift = true}, 12);
        add_shift("tunes/octave-down", "down an octave", {.key = Key::down, .shift = true}, -12);

        const int bars = (open_.score().steps() + open_.bar() - 1) / open_.bar();
        add("tunes/add-bar", Menu::tools, "Add a bar", {.key = Key::right, .control = true}, [this, bars] {
            set_bars("add bar", bars + 1);
        }).starts_group = true;
        add("tunes/remove-bar", Menu::tools, "Remove the last bar", {.key = Key::left, .control = true},
            [this, bars] { set_bars("remove bar", bars - 1); })
            .enabled = open_.exists() && bars > 1;
    }

    void shift(int semitones) {
        open_.submit("transpose", [staff = staves[open_.staff], semitones](Tune& tune) {
            Voice voice = parse_voice(tune.*staff.lines);
            transpose(voice, semitones);
            rewrite(tune.*staff.lines, voice, bar_length(tune));
        });
    }

    void set_bars(std::string label, int bars) {
        open_.submit(std::move(label), [bars, bar = open_.bar()](Tune& tune) {
            for (const Staff& staff : staves) {
                Voice voice = parse_voice(tune.*staff.lines);
                // A bass that has not been written stays so.
                if (staff.lines == &Tune::melody || voice.steps > 0) resize_voice(voice, bars * bar);
                rewrite(tune.*staff.lines, voice, bar);
            }
        });
    }

    /// Underlined in the colour of its notes.
    void draw_staff_button(int staff) {
        if (staff > 0) ImGui::SameLine();
        command_button(editor_, fmt::format("tunes/{}", staves[staff].name),
                       sentence_case(staves[staff].name), px(68));
        const ImVec2 min = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({min.x + px(8), max.y - px(3)}, max - px(8, 1),
                                                  ImGui::GetColorU32(staff_colours[staff]));
    }

    /// How many rooms have the tune as their own.
    std::size_t rooms_using() {
        const std::pair key{editor_.document().revision(), open_.serial()};
        if (std::exchange(counted_, key) != key) {
            rooms_using_ = std::ranges::count_if(editor_.world().rooms, [&](const Room& room) {
                return refers_to(room.tune, open_.tune().name);
            });
        }
        return rooms_using_;
    }

    Editor& editor_;
    OpenTune open_{editor_};
    PianoRoll roll_{editor_, open_};
    std::pair<Revision, int> counted_{};
    std::size_t rooms_using_ = 0;
};

}  // namespace

std::unique_ptr<Workspace> make_tunes_workspace(Editor& editor) {
    return std::make_unique<TunesWorkspace>(editor);
}

}  // namespace inkmine::editor
