#include "editor/common/file_browser.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>

#include "editor/ui/widgets.hpp"

#include <fmt/format.h>

#include <utility>

namespace inkmine::editor {
namespace {

using namespace ui;
namespace fs = std::filesystem;

/// A folder or a sheet of paper, at the left of the last item.
void draw_entry_icon(bool folder) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 at{ImGui::GetItemRectMin().x + px(8),
                    (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2 - px(7)};
    if (folder) {
        list.AddRectFilled(at + px(0, 1), at + px(7, 5), colours::warning, px(1));
        list.AddRectFilled(at + px(0, 3), at + px(15, 13), colours::warning, px(1));
    } else {
        list.AddRect(at + px(2, 0), at + px(13, 14), colours::muted, px(1), 0, px(1));
    }
}

/// The end of a path matters most, so a long one loses its start.
std::string tail_that_fits(const std::string& path, float width) {
    if (text_width(path) <= width) return path;
    Text rest = path;
    while (!rest.empty() && text_width(rest) > width - text_width("… ")) (void)take_character(rest);
    return "…" + std::string{rest};
}

Text verb_for(FileBrowser::Mode mode) {
    return mode == FileBrowser::Mode::open ? "Open" : mode == FileBrowser::Mode::save ? "Save" : "Choose";
}

}  // namespace

void FileBrowser::open(Request request, Chosen chosen) {
    close();
    request_ = std::move(request);
    chosen_ = std::move(chosen);
    name_ = request_.name;
    all_files_ = false;
    places_ = os::places();
    show(nearest_folder(request_.folder.empty() ? folder_ : request_.folder));
}

void FileBrowser::close() {
    chosen_ = nullptr;
    question_.reset();
    new_folder_.reset();
}

void FileBrowser::show(fs::path folder) {
    folder_ = std::move(folder);
    entries_.clear();
    error_.clear();
    selected_ = -1;
    take_keyboard_ = scroll_to_selected_ = readable_ = true;
    try {
        entries_ = list_folder(folder_, all_files_ ? std::vector<std::string>{} : request_.extensions);
        if (request_.mode == Mode::folder && !all_files_)
            std::erase_if(entries_, [this](const FolderEntry& entry) {
                return !entry.folder || os::is_hidden(folder_ / to_path(entry.name));
            });
    } catch (const Error& error) {
        readable_ = false;
        error_ = error.what();
    }
}

void FileBrowser::select(int row) {
    selected_ = row;
    error_.clear();
    if (!entries_[row].folder) name_ = entries_[row].name;
}

void FileBrowser::accept() {
    take_keyboard_ = true;
    // A listed name is taken as it is, even if it is "~" or ends with a space.
    const FolderEntry* listed = selected_ >= 0 ? &entries_[selected_] : nullptr;
    if (listed != nullptr && listed->folder) {
        if (request_.mode == Mode::open) name_.clear();
        return show(folder_ / to_path(listed->name));
    }
    if (request_.mode == Mode::folder) return finish(typed_path(folder_, trim(name_)));
    if (trim(name_).empty()) return;
    fs::path path = listed != nullptr ? folder_ / to_path(listed->name) : typed_path(folder_, trim(name_));
    if (listed == nullptr && is_folder(path)) {
        name_ = request_.name;
        return show(path);
    }
    if (request_.mode == Mode::save) return accept_for_saving(path);
    for (const std::string& extension : request_.extensions) {
        if (!is_present(path) && is_present(with_extension(path, extension)))
            path = with_extension(path, extension);
    }
    if (is_present(path)) return finish(path);
    error_ = "There is no file " + short_path_text(path);
}

void FileBrowser::accept_for_saving(fs::path path) {
    const fs::path folder = to_path(trim(name_)).has_filename() ? path.parent_path() : path;
    if (!request_.extensions.empty() && !has_extension(path, request_.extensions))
        path = with_extension(path, request_.extensions[0]);
    if (!is_folder(folder)) {
        error_ = "There is no folder " + short_path_text(folder);
    } else if (!is_present(path)) {
        finish(path);
    } else {
        question_ = Question{"replace",
                             "Replace the file?",
                             {short_path_text(path) + " already exists.", "What it holds now will be lost."},
                             {{"replace", "Replace", "Write over the file", [this, path] { finish(path); }},
                              {"cancel", "Cancel", "Choose another name", {}, Key::escape}}};
    }
}

void FileBrowser::finish(const fs::path& path) {
    folder_ = path.parent_path();
    editor_.later([chosen = std::exchange(chosen_, nullptr), path](Document&) { chosen(path); });
}

void FileBrowser::create_folder() {
    const fs::path path = typed_path(folder_, trim(*new_folder_));
    try {
        make_folder(path);
        new_folder_.reset();
        show(path);
    } catch (const Error& error) {
        error_ = error.what();
        take_keyboard_ = true;
    }
}

void FileBrowser::draw() {
    if (!is_open()) return;
    if (question_) return draw_question(editor_, question_);
    dialog("browser", request_.title, 680, [&] {
        draw_places();
        draw_entries();
        draw_name();
        draw_buttons();
    });
}

void FileBrowser::draw_places() {
    {
        const Disabled at_top{!folder_.has_relative_path()};
        if (button("browser/up", "Up")) show(folder_.parent_path());
        tooltip("Go to the folder above");
    }
    ImGui::SameLine();
    if (button("browser/home", "Home")) show(home_folder());
    tooltip("Go to your home folder");
    if (!places_.empty()) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(96));
        drop_down("browser/places", "Places", [&] {
            for (const os::Place& place : places_) {
                if (list_item("browser/place/" + place.name, place.name, place.folder == folder_))
                    show(place.folder);
            }
        });
    }
    ImGui::SameLine(0, px(12));

    const float button_width = px(100), row = ImGui::GetContentRegionAvail().x;
    const float right = ImGui::GetCursorPosX() + row - button_width;
    ImGui::AlignTextToFramePadding();
    text(tail_that_fits(short_path_text(folder_), row - button_width - px(8)));
    tooltip(path_text(folder_));
    if (request_.mode == Mode::open) return;
    ImGui::SameLine(right);
    if (button("browser/new-folder", "New folder", button_width, new_folder_.has_value())) {
        new_folder_.emplace();
        take_keyboard_ = true;
    }
    tooltip("Make a folder inside this one");
}

void FileBrowser::draw_entries() {
    const int count = static_cast<int>(entries_.size());
    const int step = (editor_.pressed(Key::down) ? 1 : 0) - (editor_.pressed(Key::up) ? 1 : 0) +
                     (editor_.pressed(Key::page_down) ? 10 : 0) - (editor_.pressed(Key::page_up) ? 10 : 0);
    if (step != 0 && count > 0 && !new_folder_) {
        select(std::clamp(selected_ + step, 0, count - 1));
        take_keyboard_ = scroll_to_selected_ = true;
    }

    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::backdrop);
    begin_child("entries", {0, std::min(px(340), ImGui::GetIO().DisplaySize.y - px(230))}, true);
    ImGui::PopStyleColor();
    mark("browser/entries", ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize());
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (std::exchange(scroll_to_selected_, false))
        ImGui::SetScrollY(
            std::max(0.0F, static_cast<float>(selected_) * row_height - ImGui::GetWindowHeight() / 2));
    if (count == 0 && readable_)
        paragraph(all_files_                      ? "This folder is empty."
                  : request_.mode == Mode::folder ? "No folders here."
                                                  : "No files of this kind here.");

    bool opened = false;
    ImGuiListClipper clipper;
    clipper.Begin(count, row_height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const FolderEntry& entry = entries_[row];
            const Id id{row};  // ImGui takes names that are alike after a "###" for one.
            if (list_item("browser/entry/" + entry.name, entry.name, row == selected_, px(26))) {
                opened = row == selected_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
                take_keyboard_ = true;
                select(row);
            }
            draw_entry_icon(entry.folder);
        }
    }
    ImGui::EndChild();
    if (!opened) return;
    new_folder_.reset();
    accept();
}

void FileBrowser::draw_name() {
    form_label(new_folder_ ? "New folder" : "Name");
    // While a field has the keyboard, ImGui shows its own copy of the text. Leaving and entering the field
    // again makes it read `name_`.
    if (take_keyboard_ && !ImGui::IsAnyMouseDown()) {
        ImGui::ClearActiveID();
        ImGui::SetKeyboardFocusHere();
        take_keyboard_ = false;
    }
    if (new_folder_) {
        if (text_field("browser/folder-name", *new_folder_, "The folder's name",
                       ImGuiInputTextFlags_EnterReturnsTrue))
            create_folder();
        return;
    }
    const std::string before = name_;
    const bool entered = text_field("browser/name", name_, "A name or a path",
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (name_ != before) selected_ = -1;
    if (entered) accept();
}

void FileBrowser::draw_buttons() {
    const float width = px(88), gap = ImGui::GetStyle().ItemSpacing.x;
    const std::string kinds =
        request_.mode == Mode::folder ? "Folders" : fmt::format("{}", fmt::join(request_.extensions, "  "));
    form_label("Show");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 2 * (width + gap) - px(40));
    drop_down("browser/filter", all_files_ || kinds.empty() ? "All files" : kinds, [&] {
        const bool before = all_files_;
        if (!kinds.empty() && list_item("browser/filter/kinds", kinds, !all_files_)) all_files_ = false;
        if (list_item("browser/filter/all", "All files", all_files_)) all_files_ = true;
        if (all_files_ != before) show(folder_);
    });

    ImGui::SameLine(0, gap + px(40));
    const bool on_folder = selected_ >= 0 && entries_[selected_].folder;
    const Text verb = new_folder_ ? "Create" : on_folder ? "Open" : verb_for(request_.mode);
    if (button("browser/accept", verb, width, true)) new_folder_ ? create_folder() : accept();
    tooltip(fmt::format("{} (Enter)", verb));
    ImGui::SameLine();
    if (button("browser/cancel", "Cancel", width) || editor_.pressed(Key::escape)) {
        if (!new_folder_) close();
        new_folder_.reset();
        take_keyboard_ = true;
    }
    tooltip("Cancel (Esc)");
    if (error_.empty()) return;
    paragraph(error_, colours::error);
    mark("browser/error");
}

}  // namespace inkmine::editor
