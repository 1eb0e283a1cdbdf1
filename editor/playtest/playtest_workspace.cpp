#include "editor/playtest/playtest_workspace.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>

#include "editor/common/file_browser.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/playtest/playtest_sound.hpp"
#include "editor/playtest/readouts.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr auto speed_labels = name_list("1/4", "1/2", "1×", "2×", "4×");
static_assert(speed_labels.size() == PlaytestRunner::speeds.size());

class PlaytestWorkspace : public Workspace {
public:
    explicit PlaytestWorkspace(Editor& editor) : editor_{editor}, browser_{editor} {}

    void enter() override {
        world_serial_ = editor_.world_serial();
        browser_.close();
        sound_.reset();
        runner_.emplace(editor_, runner_ && play().endless_lives());
    }

    void add_commands() override {
        // Another world has been opened, so this run means nothing now.
        if (world_serial_ != editor_.world_serial()) editor_.show(Tab::room);
        runner_->update(dialog_open());

        // These shortcuts use no plain letters. The game's keys go by position, so on some layout any letter
        // would be one of them.
        const auto add = [&](const char* name, const char* label, Key key,
                             std::function<void()> run) -> Command& {
            return editor_.add_command({.name = std::string{"playtest/"} + name,
                                        .menu = Menu::play,
                                        .label = label,
                                        .shortcut = {.key = key},
                                        .run = std::move(run)});
        };
        const int speed = runner_->speed();
        add("pause", runner_->paused() ? "Play on" : "Pause", Key::enter, [this] {
            runner_->toggle_pause();
        }).starts_group = true;
        add("back", "Step back", Key::f9, [this] { runner_->seek(play().position() - 1); }).repeats = true;
        add("step", "Step, with the keys held", Key::f10, [this] { runner_->step(); }).repeats = true;
        add("restart", "Restart", Key::f5, [this] { runner_->restart(); });
        add("slower", "Slower", Key::f6, [this, speed] { runner_->set_speed(speed - 1); }).enabled =
            speed > 0;
        add("faster", "Faster", Key::f7, [this, speed] { runner_->set_speed(speed + 1); }).enabled =
            speed + 1 < std::ssize(PlaytestRunner::speeds);
        add("endless", "Endless lives", Key::f8, [this] {
            runner_->set_endless_lives(!play().endless_lives());
        }).checked = play().endless_lives();
        sound_.update(*runner_);
        add("edit", "Edit this room", Key::f4, [this] { edit_this_room(); }).starts_group = true;
        add("save", "Save as a recording…", Key::unknown, [this] { save_recording(); }).enabled =
            play().position() > 0;
    }

    void draw_toolbar() override {
        command_button(editor_, "playtest/restart", "Restart");
        ImGui::SameLine();
        command_button(editor_, "playtest/back", "Back");
        ImGui::SameLine();
        command_button(editor_, "playtest/pause", editor_.command("playtest/pause").label, px(68));
        ImGui::SameLine();
        command_button(editor_, "playtest/step", "Step");
        toolbar_gap();
        for (int i = 0; i < std::ssize(speed_labels); ++i) {
            if (i > 0) ImGui::SameLine();
            if (button(fmt::format("playtest/speed/{}", i), speed_labels[i], px(34), i == runner_->speed()))
                editor_.later([this, i](Document&) { runner_->set_speed(i); });
            tooltip(fmt::format("{} ticks a second (F6 slower, F7 faster)",
                                ticks_per_second * PlaytestRunner::speeds[i]));
        }
        toolbar_gap();
        draw_timeline();
    }

    void draw_left() override { draw_play_keys(editor_); }

    void draw_centre() override {
        // Flashing goes by the run's own time, so it pauses and rewinds with everything else.
        draw_play_screen(*runner_, picture_,
                         flash_phase(Seconds{1.0 * play().position() / ticks_per_second}));
        if (editor_.hint().empty()) editor_.set_hint("Nothing done in a playtest changes the world");
        browser_.draw();
    }

    void draw_right() override {
        draw_play_facts(play());
        heading("This run");
        for (const char* name : {"playtest/endless", "playtest/mute"}) {
            const Command& command = editor_.command(name);
            if (bool on = command.checked; checkbox(name, on, command.label)) editor_.run(command);
            tooltip(command.tip());
        }
        for (const char* name : {"playtest/edit", "playtest/save"})
            command_button(editor_, name, editor_.command(name).label, -1);
    }

    [[nodiscard]] bool playing() const override { return runner_->running(); }

private:
    [[nodiscard]] const Playtest& play() const { return runner_->play(); }

    /// The whole run, with a mark for each death. It fills the toolbar up to the stop button.
    void draw_timeline() {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 size{std::max(px(40), ImGui::GetContentRegionAvail().x - px(226)),
                          ImGui::GetFrameHeight()};
        ImGui::InvisibleButton("timeline", size);
        mark("playtest/timeline");
        tooltip(
            "Drag to any moment, then play on from there. Red marks are deaths. Holding Backspace rewinds "
            "too.");
        const float left = corner.x + px(6), width = size.x - px(12),
                    middle = corner.y + std::floor(size.y / 2);
        const auto length = static_cast<float>(std::max(1, play().length()));
        if (ImGui::IsItemActive()) {
            const float part = std::clamp((ImGui::GetMousePos().x - left) / width, 0.0F, 1.0F);
            const auto position = static_cast<int>(std::lround(part * length));
            if (position != play().position() || !runner_->paused())
                editor_.later([this, position](Document&) { runner_->seek(position); });
        }

        const auto x_of = [&](int position) {
            return std::floor(left + width * static_cast<float>(position) / length);
        };
        const float now = x_of(play().position());
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled({left, middle - px(2)}, {left + width, middle + px(2)}, colours::hovered);
        list.AddRectFilled({left, middle - px(2)}, {now, middle + px(2)}, colours::accent);
        for (const int death : play().deaths())
            list.AddRectFilled({x_of(death) - px(1), middle - px(7)}, {x_of(death) + px(1), middle + px(7)},
                               colours::error);
        list.AddCircleFilled({now, middle}, px(6), colours::text);
        draw_text({corner.x + size.x + px(6), corner.y + ImGui::GetStyle().FramePadding.y}, colours::muted,
                  play_time(play().position()) + " / " + play_time(play().length()));
    }

    void edit_this_room() {
        editor_.go_to_room(play().stage().id);
        editor_.show(Tab::room);
    }

    void save_recording() {
        browser_.open({.title = "Save the run as a recording",
                       .extensions = {".tsv"},
                       .folder = editor_.document().path().parent_path(),
                       .name = "run.tsv",
                       .mode = FileBrowser::Mode::save},
                      [this](const std::filesystem::path& path) {
                          if (same_file(path, editor_.document().path()))
                              fail("{} is the world's own file", path_text(path));
                          write_file(path, recording_text(play().recording()));
                          editor_.notify(fmt::format(
                              "Saved {} ticks in {}{}", play().position(), path_text(path.filename()),
                              play().was_given_a_life() ? ", but a replay ends when its lives run out" : ""));
                      });
    }

    Editor& editor_;
    std::optional<PlaytestRunner> runner_;
    Picture picture_;
    FileBrowser browser_;
    PlaytestSound sound_{editor_};
    int world_serial_ = 0;
};

}  // namespace

std::unique_ptr<Workspace> make_playtest_workspace(Editor& editor) {
    return std::make_unique<PlaytestWorkspace>(editor);
}

}  // namespace inkmine::editor
