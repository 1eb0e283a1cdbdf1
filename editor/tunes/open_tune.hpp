#pragma once
#include "editor/core/editor.hpp"
#include "editor/document/tunes.hpp"

namespace inkmine::editor {

/// The tune that the Tunes workspace shows, and its playing. Its panels share one.
class OpenTune {
public:
    explicit OpenTune(Editor& editor) : editor_{editor} {}

    /// Catches up with the document and the speaker. Call it at the start of each frame.
    void refresh();

    /// False only if the world has no tunes.
    [[nodiscard]] bool exists() const { return index_ < std::ssize(editor_.world().tunes); }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] const Tune& tune() const { return editor_.world().tunes[index_]; }
    void choose(int index);
    /// Changes whenever another tune is shown.
    [[nodiscard]] int serial() const { return serial_; }

    /// A voice whose text does not parse keeps its last good notes, so that half-typed notes do not blank the
    /// roll.
    [[nodiscard]] const Score& score() const { return score_; }
    [[nodiscard]] const Voice& voice(int which) const { return score_.*staves[which].voice; }
    /// The error in a voice's text, or empty if it parses.
    [[nodiscard]] const std::string& fault(int which) const { return faults_[which]; }
    [[nodiscard]] int bar() const { return bar_; }

    /// Changes the tune as one undo step, or as part of a gesture.
    void submit(std::string label, std::function<void(Tune&)> change);
    void submit_gesture(std::string label, std::function<void(Tune&)> change);

    /// The step being heard, while it plays.
    [[nodiscard]] std::optional<double> playhead() const { return playhead_; }
    void toggle_playing();
    /// The step at which playing begins.
    [[nodiscard]] int cursor() const { return cursor_; }
    void set_cursor(int step);
    /// Plays one short note.
    void sound(int pitch);

    int staff = 0;  ///< The voice that new notes go to, in `staves`.

private:
    void read();
    [[nodiscard]] EditBody edit_of(std::function<void(Tune&)> change) const;

    Editor& editor_;
    int index_ = 0, serial_ = 0, world_serial_ = -1;
    Revision revision_{};
    std::size_t count_ = 0;  ///< Of the world's tunes, when this one was last read.
    std::string name_;
    Score score_;
    std::array<std::string, staves.size()> faults_;
    int bar_ = 1, cursor_ = 0;
    std::optional<double> playhead_;
};

}  // namespace inkmine::editor
