#include "editor/document/tunes.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace inkmine::editor {
namespace {

/// Points every reference to a tune at another, or at none.
void redirect_tune(Edit& edit, const std::string& name, const std::optional<TuneRef>& to) {
    for (const auto member : {&World::title_tune, &World::tune, &World::ending_tune}) {
        if (refers_to(edit.world().*member, name)) edit.field(member) = to;
    }
    for (const Room& room : edit.world().rooms) {
        if (refers_to(room.tune, name)) edit.room(room.id).tune = to;
    }
}

}  // namespace

Tune blank_tune() {
    Tune tune{.name = "tune"};
    const int bar = bar_length(tune);
    tune.melody = write_voice({.steps = 4 * bar}, bar);
    return tune;
}

int add_tune(Edit& edit, Tune tune) {
    const std::string stem = tune.name;
    for (int number = 2; edit.world().find_tune(tune.name) != nullptr; ++number)
        tune.name = fmt::format("{}-{}", stem, number);
    edit.field(&World::tunes).push_back(std::move(tune));
    return static_cast<int>(edit.world().tunes.size()) - 1;
}

Tune& change_tune(Edit& edit, int index) {
    if (index < 0 || index >= std::ssize(edit.world().tunes)) fail("That tune is no longer there");
    return edit.field(&World::tunes)[index];
}

const char* tune_name_fault(const World& world, int index, std::string_view name) {
    if (name.empty()) return "A tune needs a name";
    const Tune* owner = world.find_tune(name);
    return owner == nullptr || owner - world.tunes.data() == index ? nullptr : "Another tune has that name";
}

void rename_tune(Edit& edit, int index, const std::string& name) {
    if (const char* fault = tune_name_fault(edit.world(), index, name)) throw Error{fault};
    const std::string old = std::exchange(change_tune(edit, index).name, name);
    if (edit.world().find_tune(old) == nullptr) redirect_tune(edit, old, TuneRef{name});
}

void delete_tune(Edit& edit, int index) {
    const std::string name = change_tune(edit, index).name;
    std::vector<Tune>& tunes = edit.field(&World::tunes);
    tunes.erase(tunes.begin() + index);
    if (edit.world().find_tune(name) == nullptr) redirect_tune(edit, name, {});
}

bool refers_to(const std::optional<TuneRef>& reference, std::string_view name) {
    return reference && reference->name == name;
}

int bar_length(const Tune& tune) {
    std::map<int, int> lines_by_length;
    for (const std::string& line : tune.melody.empty() ? tune.bass : tune.melody) {
        const auto steps = static_cast<int>(split_steps(line).size());
        const bool whole_beats = steps > 1 && steps <= 64 && steps % tune.steps_per_beat == 0;
        if (whole_beats) ++lines_by_length[steps];
    }
    const auto commonest = std::ranges::max_element(lines_by_length, {}, [](auto entry) {
        return std::pair{entry.second, entry.first};
    });
    return lines_by_length.empty() ? 4 * tune.steps_per_beat : commonest->first;
}

void place_note(Voice& voice, Note note, int bar) {
    for (Note& other : voice.notes) {
        if (other.start < note.start) {
            other.length = std::min(other.end(), note.start) - other.start;
        } else if (other.start < note.end()) {
            other = {other.pitch, note.end(), other.end() - note.end()};
        }
    }
    std::erase_if(voice.notes, [](Note other) { return other.length <= 0; });
    voice.notes.insert(std::ranges::upper_bound(voice.notes, note.start, {}, &Note::start), note);
    if (note.end() > voice.steps) voice.steps = (note.end() + bar - 1) / bar * bar;
}

void resize_voice(Voice& voice, int steps) {
    std::erase_if(voice.notes, [steps](Note note) { return note.start >= steps; });
    for (Note& note : voice.notes) note.length = std::min(note.length, steps - note.start);
    voice.steps = steps;
}

void transpose(Voice& voice, int semitones) {
    for (Note& note : voice.notes) {
        note.pitch += semitones;
        if (note.pitch < lowest_pitch || note.pitch > highest_pitch)
            fail("Notes go from {} to {}", pitch_name(lowest_pitch), pitch_name(highest_pitch));
    }
}

void rewrite(std::vector<std::string>& lines, const Voice& voice, int bar) {
    const std::vector<std::string> before = write_voice(parse_voice(lines), 1), after = write_voice(voice, 1);
    std::vector<std::string> result;
    auto next = after.begin();
    const auto write_line = [&](std::ptrdiff_t steps) {
        const auto first = std::exchange(next, next + std::min(steps, after.end() - next));
        result.push_back(fmt::format("{}", fmt::join(first, next, " ")));
    };
    for (const std::string& line : lines) {
        if (next == after.end()) break;
        const auto steps = split_steps(line);
        const auto old = before.begin() + (next - after.begin());
        // A "-" continues whatever comes before it. If it continued a rest, it would now lengthen any note
        // put there, so that line is written afresh.
        const bool holds_rest = !steps.empty() && steps.front() == "-" && *old == "r";
        const bool same =
            std::ssize(steps) <= after.end() - next && std::equal(old, old + std::ssize(steps), next);
        write_line(std::ssize(steps));
        if (same && !holds_rest) result.back() = line;
    }
    while (next != after.end()) write_line(bar - (next - after.begin()) % bar);
    lines = std::move(result);
}

std::string join_lines(const std::vector<std::string>& lines) {
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines(text.empty() ? 0 : 1);
    for (const char character : text) {
        if (character == '\n') {
            lines.emplace_back();
        } else {
            lines.back() += character;
        }
    }
    return lines;
}

}  // namespace inkmine::editor
