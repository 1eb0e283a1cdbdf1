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

#include <span>
#include <utility>

namespace inkmine::editor {

/// The workspaces, each of which fills the window.
enum class Tab { room, art, map, playtest, tunes };

/// What all the panels share: the document, what is being looked at, and the ways to ask for changes. Panels
/// know nothing of each other, so whatever one asks of another is a function here.
///
/// Panels only read the document. What they submit is carried out after the frame is drawn, so references
/// into the world stay good for the whole frame, and a submitted function must capture by value (or capture
/// the editor or a panel, which outlive it). An Error thrown there is shown to the user and changes nothing.
class Editor {
public:
    Editor(World world, const Preferences& preferences);

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const World& world() const { return document_.world(); }
    /// Grows whenever another world is opened, so that panels can drop what they remember of the last.
    [[nodiscard]] int world_serial() const { return world_serial_; }

    // Changing the document.

    /// Makes one undo step. The label completes "Undo …", as in "paint" or "delete room".
    void submit(std::string label, EditBody body);
    /// As `submit`, but edits with the same label join into one step until the drag or the typing ends.
    void submit_gesture(std::string label, EditBody body);
    /// Queues anything else that must wait for the end of the frame, such as saving.
    void later(std::function<void(Document&)> work) { queue_.push_back(std::move(work)); }
    /// Starts editing another world, at its first room. If `path` is the present world's file, the present
    /// room stays on show. Call it only from queued work.
    void replace_world(World world, const std::filesystem::path& path);

    // The tabs.

    [[nodiscard]] Tab tab() const { return tab_; }
    void show(Tab tab) { tab_ = tab; }
    /// Shows the playtest tab, which starts a run from there.
    void play(PlayFrom from);
    [[nodiscard]] const PlayFrom& play_from() const { return play_from_; }

    // The present room. It always exists, and the selection is always in it.

    [[nodiscard]] RoomId room_id() const { return room_; }
    [[nodiscard]] const Room& room() const { return *world().find_room(room_); }
    /// Shows another room from the next frame. Inside a submitted edit it may name one just added.
    void go_to_room(RoomId id);
    /// A game of the present room alone, for drawing and previews. It is rebuilt only after a change.
    [[nodiscard]] const Game& room_game();
    [[nodiscard]] Thing selection() const { return selection_; }
    void select(Thing thing) { selection_ = thing; }
    /// From the next frame, shows a room in the room tab with a ring around `cell`.
    void point_out(RoomId id, std::optional<Cell> cell);
    /// The cell that has that ring.
    [[nodiscard]] std::optional<Cell> spotlight() const { return spotlight_; }
    void clear_spotlight() { spotlight_.reset(); }
    /// The pixel of the room that the pointer is on, as the room tab last reported it.
    [[nodiscard]] std::optional<Point> room_pointer() const { return room_pointer_; }
    void set_room_pointer(std::optional<Point> pixel) { room_pointer_ = pixel; }

    // Tiles and sprites.

    /// The tile that is painted with.
    [[nodiscard]] TileSymbol brush() const { return brush_; }
    void set_brush(TileSymbol tile) { brush_ = tile; }
    /// The sprite that is open in the art tab. Without one, the brush's tile is open there.
    [[nodiscard]] const std::optional<std::string>& art_sprite() const { return art_sprite_; }
    void open_sprite(std::string name) { art_sprite_ = std::move(name); }
    void open_brush() { art_sprite_.reset(); }
    /// Shows the art tab, which imports this picture or font.
    void import_art(std::filesystem::path file);
    /// Gives the art tab that file, once.
    [[nodiscard]] std::optional<std::filesystem::path> take_art_import() {
        return std::exchange(art_import_, {});
    }

    // The preferences, and the route checker, which one of them turns on.

    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    void toggle(bool Preferences::*which);
    void set_find_routes(bool on) { verdicts_.set_enabled(preferences_.find_routes = on); }
    void set_interface_percent(int percent) { preferences_.interface_percent = percent; }
    [[nodiscard]] const Verdicts& verdicts() const { return verdicts_; }

    // Commands, which are declared afresh in every frame.

    /// The reference lasts until another command is added.
    Command& add_command(Command command) { return commands_.emplace_back(std::move(command)); }
    [[nodiscard]] const Commands& commands() const { return commands_; }
    /// The declared command of this name, which must exist.
    [[nodiscard]] const Command& command(std::string_view name) const;
    /// Queues a command for the end of the frame, if it is enabled.
    void run(const Command& command);

    // Time and input.

    [[nodiscard]] Seconds now() const { return now_; }
    /// How long ago the last input came.
    [[nodiscard]] Seconds idle_time() const { return now_ - last_input_; }
    /// This frame's input. Pointer positions are in screen pixels, as ImGui's are.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    /// Whether a key went down in this frame, even while typing or in a dialog.
    [[nodiscard]] bool pressed(Key key) const;
    /// Frames are drawn only for input, so an idle editor sleeps. This asks for one after `delay`.
    void wake_in(Seconds delay) { wake_at_ = std::min(wake_at_, now_ + delay); }
    /// A clock for previews, in game ticks. Reading it asks for a frame at the next tick. The clock stops
    /// once the user has been idle for a few seconds.
    [[nodiscard]] int animation_ticks();

    // Sound.

    /// The audio device is opened by the first call, so an editor that plays nothing never holds it.
    [[nodiscard]] Speaker& speaker() { return speaker_ ? *speaker_ : speaker_.emplace(); }
    void stop_sound();

    // The status bar.

    /// Shown at the left until the end of this frame, such as what is under the pointer.
    [[nodiscard]] const std::string& hint() const { return hint_; }
    void set_hint(std::string text) { hint_ = std::move(text); }

    struct Message {
        std::string text;
        bool error = false;
        Seconds since{};
    };
    /// These two show a message at the right for a few seconds.
    void notify(std::string text) { message_ = {std::move(text), false, now_}; }
    void show_error(std::string text) { message_ = {std::move(text), true, now_}; }
    [[nodiscard]] const Message& message() const { return message_; }

    // For the shell.

    void begin_frame(Seconds time, std::vector<Event> events);
    /// Carries out what was submitted. Returns whether there was anything.
    bool run_queue();
    [[nodiscard]] Seconds wake_at() const { return wake_at_; }

private:
    /// Replaces the present room, the selection, the open sprite or the brush if an edit has removed it.
    void replace_missing();

    Document document_;
    int world_serial_ = 0;
    std::vector<std::function<void(Document&)>> queue_;

    Tab tab_ = Tab::room;
    PlayFrom play_from_;

    RoomId room_{};
    std::optional<Game> room_game_;
    std::pair<RoomId, Revision> room_game_key_{};
    Thing selection_;
    std::optional<Cell> spotlight_;
    std::optional<Point> room_pointer_;

    TileSymbol brush_ = symbol('#');
    std::optional<std::string> art_sprite_;
    std::optional<std::filesystem::path> art_import_;

    Preferences preferences_;
    Verdicts verdicts_{EventQueue::wake};
    Commands commands_;

    std::vector<Event> events_;
    Seconds now_{}, wake_at_ = Seconds::max(), last_input_{}, animation_time_{};

    std::optional<Speaker> speaker_;
    std::string hint_;
    Message message_;
};

}  // namespace inkmine::editor
