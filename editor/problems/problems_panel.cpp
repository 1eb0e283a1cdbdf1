#include "editor/problems/problems_panel.hpp"

#include <inkmine/base/text.hpp>

#include "editor/common/verdict_view.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/ui/wording.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr float line_height = 26, list_height = 118, verdict_width = 280;
/// The whole world is checked only after edits have stopped for this long.
constexpr Seconds debounce{0.25};

ImU32 colour_of(Severity severity) {
    return severity == Severity::error ? colours::error : colours::warning;
}

}  // namespace

void ProblemsPanel::add_commands() {
    add_view_switch(editor_, "view/problems", "List of problems", {.key = Key::f8}, &Preferences::problems)
        .starts_group = true;
}

float ProblemsPanel::height() const {
    return px(line_height) + (is_open() ? px(list_height) : 0);
}

void ProblemsPanel::draw() {
    refresh();
    if (is_open()) draw_list();
    draw_summary();
    ImGui::SameLine();
    draw_verdict_line(editor_, px(verdict_width));
}

void ProblemsPanel::refresh() {
    const Document& document = editor_.document();
    if (world_serial_ != editor_.world_serial()) {
        world_serial_ = editor_.world_serial();
        list_ = {};
        check_at_ = editor_.now();
    } else if (seen_ != document.revision()) {
        check_at_ = editor_.now() + debounce;
    }
    seen_ = document.revision();
    list_.refresh(document, editor_.room());
    if (ImGui::IsAnyMouseDown()) return;
    if (editor_.now() >= check_at_) list_.advance(document);
    if (!list_.up_to_date(document)) editor_.wake_in(std::max(check_at_ - editor_.now(), Seconds::zero()));
}

int ProblemsPanel::problem_count() {
    return static_cast<int>(list_.problems().size() + editor_.verdicts().problems().size());
}

const Problem& ProblemsPanel::problem_at(int index) {
    const std::vector<Problem>& own = list_.problems();
    return index < std::ssize(own) ? own[index] : editor_.verdicts().problems()[index - own.size()];
}

void ProblemsPanel::draw_list() {
    begin_child("list", {0, px(list_height - 4)});
    if (problem_count() == 0)
        text("Mistakes are listed here as you make them. Click one to go to it.", colours::muted);
    ImGuiListClipper clipper;
    clipper.Begin(problem_count());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Problem& problem = problem_at(i);
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            if (list_item(fmt::format("problem/{}", i), capitalised(problem.message), false, px(68)))
                go_to(problem);
            if (ImGui::IsItemHovered()) editor_.set_hint("Click to go to this problem");
            draw_text(corner + px(4, 0), colour_of(problem.severity),
                      problem.severity == Severity::error ? "Error" : "Warning");
        }
    }
    ImGui::EndChild();
}

void ProblemsPanel::draw_summary() {
    const int errors = list_.count(Severity::error) +
                       static_cast<int>(std::ranges::count(editor_.verdicts().problems(), Severity::error,
                                                           &Problem::severity));
    const int warnings = problem_count() - errors;
    std::string summary = errors > 0 ? count_of(errors, "error") : "";
    if (warnings > 0) summary += (errors > 0 ? ", " : "") + count_of(warnings, "warning");
    const ImU32 colour = errors > 0 ? colours::error : warnings > 0 ? colours::warning : colours::muted;
    if (summary.empty()) summary = "No problems";

    ImGui::SetCursorPosY(height() - px(line_height - 4));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x - px(verdict_width);
    const Command& toggle = editor_.command("view/problems");
    if (ImGui::Selectable("##summary", false, 0, {width, 0})) editor_.run(toggle);
    mark("problems/summary");
    tooltip(toggle.tip());
    ImGui::RenderArrow(ImGui::GetWindowDrawList(), corner + px(0, 3), colours::muted,
                       is_open() ? ImGuiDir_Down : ImGuiDir_Up, 0.7F);
    draw_text(corner + px(20, 0), colour, summary);
    if (is_open() || errors + warnings == 0) return;
    const float used = px(32) + text_width(summary);
    draw_text(corner + ImVec2{used, 0}, colours::muted,
              fitted(capitalised(problem_at(0).message), width - used));
}

void ProblemsPanel::go_to(const Problem& problem) {
    // What is wrong with the world as a whole is mended beside the map.
    editor_.later([this, problem](Document&) { editor_.show(problem.room ? Tab::room : Tab::map); });
    if (!problem.room || editor_.world().find_room(*problem.room) == nullptr) return;
    editor_.point_out(*problem.room, problem.cell);
    editor_.later([this, problem](Document&) { editor_.select(problem.culprit); });
}

}  // namespace inkmine::editor
