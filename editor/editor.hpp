#pragma once
#include <inkmine/game/game.hpp>
#include <inkmine/platform/events.hpp>
#include <inkmine/platform/speaker.hpp>

#include "editor/document/checks/verdicts.hpp"
#include "editor/document/document.hpp"
#include "editor/document/files/preferences.hpp"
#include "editor/document/play/play_from.hpp"
#include "editor/document/things/thing.hpp"
#include "editor/ui/commands.hpp"

namespace inkmine::editor {

/// The workspaces, each of which fills the window.
enum class Tab { room, art, map, playtest, tunes };

/// What all the panels share: the document, what is selected, and the ways to ask for changes.
///
/// Panels only read the document. What they submit is carried out after the frame is drawn, so references
/// into the world stay good for the whole frame, and a submitted function must capture by value (or capture
/// the editor or a panel, which outlive it). An Error thrown there is shown to the user and changes nothing.
class Editor {
public:
    explicit Editor(World world) : document_{std::move(world)} { settle(); }

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const World& world() const { return document_.world(); }

    // Changing things.

    /// One undo step. The label completes "Undo …", as in "paint" or "delete room".
    void submit(std::string label, EditBody body);
    /// Joins the open step of the same label, until the pointer's buttons and the keyboard are let go.
    void submit_gesture(std::string label, EditBody body);
    /// Anything else that must wait for the end of the frame, such as saving or changing the room.
    void later(std::function<void(Document&)> work) { queue_.push_back(std::move(work)); }

    // What is being looked at. The room always exists, and the selection is always in it.

    [[nodiscard]] RoomId room_id() const { return room_; }
    [[nodiscard]] const Room& room() const { return *world().find_room(room_); }
    /// Shows another room from the next frame. Inside a submitted edit it may name one just added.
    void go_to_room(RoomId id);
    /// The present room alone, made ready to draw and play. It is rebuilt only after a change.
    [[nodiscard]] const Game& room_game();

    Tab tab = Tab::room;
    Thing selection;
    TileSymbol brush = symbol('#');         ///< The tile that is painted with.
    std::optional<std::string> art_sprite;  ///< What the art workspace edits: this sprite, or else the brush.
    std::optional<Cell> spotlight;          ///< A cell for the room workspace to draw attention to.
    std::optional<Point> room_pointer;      ///< The room pixel under the pointer, set by the room workspace.
    /// A picture or font dropped on the window, for the art workspace to import and then reset.
    std::optional<std::filesystem::path> art_import;
    PlayFrom play_from;
    Preferences preferences;
    Verdicts verdicts{EventQueue::wake};
    /// Grows whenever another world is opened, so that panels can drop what they remember of the last.
    int generation = 0;

    // This frame.

    Seconds now{};
    std::vector<Event> events;  ///< Pointer positions are in screen pixels, as ImGui's are.
    Commands commands;
    std::string hint;  ///< Shown at the left of the status bar, such as what is under the pointer.

    /// The declared command of this name, which must exist.
    [[nodiscard]] const Command& command(std::string_view name) const;
    void run(const Command& command);
    /// Whether a key went down in this frame, even while typing or in a dialog.
    [[nodiscard]] bool pressed(Key key) const;

    /// Frames are drawn only for input, so an idle editor sleeps. This asks for one after `delay`.
    void wake_in(Seconds delay) { wake_at_ = std::min(wake_at_, now + delay); }
    /// A clock for previews, in game ticks. Reading it keeps frames coming, until the user has been idle for
    /// a few seconds, when it stops.
    [[nodiscard]] int animation_ticks();

    /// Opened when it is first asked for, so that only those who listen hold the device.
    [[nodiscard]] Speaker& speaker() { return speaker_ ? *speaker_ : speaker_.emplace(); }
    /// Stops whatever is sounding.
    void hush() {
        if (!speaker_) return;
        speaker_->stop();
        speaker_->stop_effects();
    }

    // Messages, shown for a while at the right of the status bar.

    struct Message {
        std::string text;
        bool error = false;
        Seconds since{};
    };
    void notify(std::string text) { message_ = {std::move(text), false, now}; }
    void complain(std::string text) { message_ = {std::move(text), true, now}; }
    [[nodiscard]] const Message& message() const { return message_; }

    // For the shell.

    void begin_frame(Seconds time, std::vector<Event> frame_events);
    /// Carries out what was submitted. Returns whether there was anything.
    bool run_queue();
    [[nodiscard]] Seconds wake_at() const { return wake_at_; }

private:
    void settle();

    Document document_;
    RoomId room_{};
    std::vector<std::function<void(Document&)>> queue_;
    std::optional<Game> room_game_;
    std::pair<RoomId, Revision> room_game_key_{};
    std::optional<Speaker> speaker_;
    Message message_;
    Seconds wake_at_ = Seconds::max(), last_input_{}, animation_time_{};
};

}  // namespace inkmine::editor
