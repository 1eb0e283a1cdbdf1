#pragma once
// Changes to a world's tunes. A tune is given by its place in `World::tunes`.

#include <inkmine/sound/score.hpp>

#include "editor/document/edit.hpp"

namespace inkmine::editor {

/// One of a tune's two voices: as it is written, and as it is played.
struct Staff {
    std::string_view name;
    std::vector<std::string> Tune::*lines;
    Voice Score::*voice;
};
inline constexpr std::array staves{Staff{"melody", &Tune::melody, &Score::melody},
                                   Staff{"bass", &Tune::bass, &Score::bass}};

/// Four bars of rests.
[[nodiscard]] Tune blank_tune();
/// Puts it last, with a number after its name if that is taken, and returns its place.
int add_tune(Edit& edit, Tune tune);
/// Throws an Error if there is no such tune.
[[nodiscard]] Tune& change_tune(Edit& edit, int index);

/// Why a tune cannot have this name, or null if it can.
[[nodiscard]] const char* tune_name_fault(const World& world, int index, std::string_view name);
/// Whatever played it still does. Throws an Error if it cannot have the name.
void rename_tune(Edit& edit, int index, const std::string& name);
/// Whatever played it is left without a tune of its own.
void delete_tune(Edit& edit, int index);

[[nodiscard]] bool refers_to(const std::optional<TuneRef>& reference, std::string_view name);

/// Steps to a bar: the commonest length of the tune's lines or, failing that, four beats.
[[nodiscard]] int bar_length(const Tune& tune);

/// Puts a note in a voice, which grows by whole bars to hold it. Notes in its way are shortened or removed.
void place_note(Voice& voice, Note note, int bar);
/// Drops whatever lies beyond `steps`, or adds rests up to it.
void resize_voice(Voice& voice, int steps);
/// Throws an Error if a note would go out of range.
void transpose(Voice& voice, int semitones);

/// Rewrites the text `lines`, which must parse, so that it gives `voice`. A line whose steps are unchanged
/// keeps its exact text, and added lines are a bar long.
void rewrite(std::vector<std::string>& lines, const Voice& voice, int bar);

/// These two are each other's inverse, for a text field.
[[nodiscard]] std::string join_lines(const std::vector<std::string>& lines);
[[nodiscard]] std::vector<std::string> split_lines(std::string_view text);

}  // namespace inkmine::editor
