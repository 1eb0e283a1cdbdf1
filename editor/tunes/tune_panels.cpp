#include "editor/tunes/tune_panels.hpp"

#include <inkmine/base/text.hpp>

#include "editor/core/command_widgets.hpp"
#include "editor/tunes/roll_view.hpp"
#include "editor/ui/wording.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace inkmine::editor {
namespace {

using namespace ui;

void draw_voice_text(OpenTune& open, int staff, float width) {
    const std::string name{staves[staff].name};
    const Id id{name};
    begin_child("voice", {width, 0}, false, ImGuiWindowFlags_NoScrollbar);
    text(sentence_case(name), staff_colours[staff]);
    if (!open.fault(staff).empty()) {
        ImGui::SameLine();
        text(capitalised(open.fault(staff)), colours::error);
        mark("tunes/fault/" + name);
    }
    const std::string stored = join_lines(open.tune().*staves[staff].lines);
    std::string typed = stored;
    ImGui::InputTextMultiline("##", &typed, ImGui::GetContentRegionAvail(), ImGuiInputTextFlags_NoUndoRedo);
    mark("tunes/text/" + name);
    // As with any field, one that has lost the keyboard never writes its text back.
    if (ImGui::GetActiveID() == ImGui::GetID("##") && typed != stored) {
        open.submit_gesture("type notes",
                            [staff, typed](Tune& tune) { tune.*staves[staff].lines = split_lines(typed); });
    }
    ImGui::EndChild();
}

void draw_name(Editor& editor, const OpenTune& open) {
    form_label("Name");
    std::string typed = open.tune().name;
    if (!text_field("tunes/name", typed)) return;
    const std::string name{trim(typed)};
    if (const char* fault = tune_name_fault(editor.world(), open.index(), name)) {
        editor.set_hint(fault);
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colours::error,
                                            px(2), 0, px(2));
    } else if (name != open.tune().name) {
        editor.submit_gesture("rename tune",
                              [index = open.index(), name](Edit& edit) { rename_tune(edit, index, name); });
    }
}

/// The fields for the tune's numbers, with the limits and the help that the file format gives them.
void draw_numbers(OpenTune& open) {
    Tune::describe([&]<class T>(T Tune::*member, const Field& field) {
        if constexpr (std::same_as<T, int>) {
            const std::string key{field.key};
            form_label(key == "tempo" ? "Tempo" : "Steps/beat", field.help);
            if (int value = open.tune().*member; number_field("tunes/" + key, value, field.range))
                open.submit_gesture("change " + key, [member, value](Tune& tune) { tune.*member = value; });
        }
    });
}

/// A box that is ticked while `reference` names the tune. Returns whether it was clicked.
bool use_box(Text name, Text label, const std::optional<TuneRef>& reference, const Tune& tune) {
    bool used = refers_to(reference, tune.name);
    const bool clicked = checkbox(name, used, label);
    if (reference && !refers_to(reference, tune.name)) {
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        text("now " + reference->name, colours::muted);
    }
    return clicked;
}

void toggle(std::optional<TuneRef>& reference, const std::string& name) {
    reference = refers_to(reference, name) ? std::nullopt : std::optional{TuneRef{name}};
}

}  // namespace

void draw_tune_list(Editor& editor, OpenTune& open) {
    const float half = std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 2);
    command_button(editor, "tunes/new", "New tune", -1);
    command_button(editor, "tunes/duplicate", "Duplicate", half);
    ImGui::SameLine(0, px(4));
    command_button(editor, "tunes/delete", "Delete", half);
    heading("Tunes");
    const std::vector<Tune>& tunes = editor.world().tunes;
    if (tunes.empty()) paragraph("None yet.");
    begin_child("list", {});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(tunes.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Id id{i};
            if (list_item("tunes/tune/" + tunes[i].name, tunes[i].name, i == open.index()) &&
                i != open.index())
                editor.later([&open, i](Document&) { open.choose(i); });
        }
    }
    ImGui::EndChild();
}

void draw_tune_text(OpenTune& open) {
    const Id id{open.serial()};
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(10)) / 2);
    draw_voice_text(open, 0, width);
    ImGui::SameLine(0, px(10));
    draw_voice_text(open, 1, width);
}

void draw_tune_settings(Editor& editor, OpenTune& open) {
    const Id id{open.serial()};
    heading("Tune");
    draw_name(editor, open);
    draw_numbers(open);
    const Score& score = open.score();
    paragraph(fmt::format("{}, {:.1f} seconds",
                          count_of((score.steps() + open.bar() - 1) / open.bar(), "bar"),
                          score.steps() / score.steps_per_second()));
}

void draw_tune_uses(Editor& editor, const Tune& tune, std::size_t rooms) {
    heading("Played");
    const auto world_use = [&](Text name, Text label, std::optional<TuneRef> World::*member) {
        if (use_box(name, label, editor.world().*member, tune))
            editor.submit("choose tune",
                          [member, chosen = tune.name](Edit& edit) { toggle(edit.field(member), chosen); });
    };
    world_use("tunes/use/title", "On the title", &World::title_tune);
    world_use("tunes/use/play", "During play", &World::tune);
    world_use("tunes/use/ending", "At the ending", &World::ending_tune);
    if (use_box("tunes/use/room", "In this room", editor.room().tune, tune))
        editor.submit("choose tune", [room = editor.room_id(), chosen = tune.name](Edit& edit) {
            toggle(edit.room(room).tune, chosen);
        });
    const std::size_t others = rooms - (refers_to(editor.room().tune, tune.name) ? 1 : 0);
    paragraph(fmt::format(
        "This room is {}.{}", quote(editor.room().name),
        others > 0 ? fmt::format(" The tune is played in {}.", count_of(others, "other room")) : ""));
}

}  // namespace inkmine::editor
