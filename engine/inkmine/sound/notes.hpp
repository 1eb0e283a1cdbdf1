#pragma once
// Music as text. A voice is lines of steps with spaces between them:
//
//     C4 - E4 G4 | r F#4 Bb4 -
//
// A step is a note, `-` to hold what came before, or `r` to rest. Letters may be in either case, and `|`
// counts as a space.

#include <string>
#include <string_view>
#include <vector>

namespace inkmine {

/// Pitches are semitones, numbered as in MIDI.
inline constexpr int lowest_pitch = 12, middle_c = 60, highest_pitch = 119;  // C0, C4 and B8.

/// In hertz, with A4 at 440.
[[nodiscard]] double frequency_of(double pitch);
/// "C4", "F#3".
[[nodiscard]] std::string pitch_name(int pitch);

struct Note {
    int pitch = middle_c;
    int start = 0, length = 1;  ///< In steps.

    [[nodiscard]] int end() const { return start + length; }
    friend bool operator==(Note, Note) = default;
};

/// What one voice plays.
struct Voice {
    std::vector<Note> notes;  ///< In order, and never two at once.
    int steps = 0;            ///< Its length, with any rests at the end.

    /// The note that sounds during a step, or null.
    [[nodiscard]] const Note* note_at(int step) const;
    friend bool operator==(const Voice&, const Voice&) = default;
};

/// The words of a line, unchecked.
[[nodiscard]] std::vector<std::string_view> split_steps(std::string_view line);

/// Throws an Error that names the line and the step, both from 1, of the first thing that is not a step.
[[nodiscard]] Voice parse_voice(const std::vector<std::string>& lines);
/// The same for a text whose lines end with newlines.
[[nodiscard]] Voice parse_voice(std::string_view text);

/// The text that `parse_voice` reads back as `voice`.
[[nodiscard]] std::vector<std::string> write_voice(const Voice& voice, int steps_per_line);

}  // namespace inkmine
