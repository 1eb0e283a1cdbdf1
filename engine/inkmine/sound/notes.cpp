#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/sound/notes.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace inkmine {
namespace {

/// Each letter is at its number of semitones above C.
constexpr std::string_view scale = "c d ef g a b";

int parse_pitch(std::string_view word) {
    const std::string text = lower_case(word);
    const auto semitone = scale.find(text.front());
    const bool altered = text.size() == 3 && (text[1] == '#' || text[1] == 'b');
    if (semitone == std::string_view::npos || (text.size() != 2 && !altered) || text.back() < '0' ||
        text.back() > '9')
        fail("{} is not a note such as C4, F#3 or Bb5, a hold (-) or a rest (r)", quote(word));
    const int accidental = altered ? (text[1] == '#' ? 1 : -1) : 0;
    const int pitch = 12 * (text.back() - '0' + 1) + static_cast<int>(semitone) + accidental;
    if (pitch < lowest_pitch || pitch > highest_pitch)
        fail("{} is outside the range {} to {}", quote(word), pitch_name(lowest_pitch),
             pitch_name(highest_pitch));
    return pitch;
}

void add_step(Voice& voice, std::string_view word) {
    if (word == "-") {
        if (!voice.notes.empty() && voice.notes.back().end() == voice.steps) ++voice.notes.back().length;
    } else if (word != "r" && word != "R") {
        voice.notes.push_back({parse_pitch(word), voice.steps, 1});
    }
    ++voice.steps;
}

void add_line(Voice& voice, std::string_view line, int number) {
    const int first = voice.steps;
    try {
        for (const std::string_view word : split_steps(line)) add_step(voice, word);
    } catch (const Error& error) {
        fail("line {}, step {}: {}", number, voice.steps - first + 1, error.what());
    }
}

}  // namespace

double frequency_of(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

std::string pitch_name(int pitch) {
    constexpr std::array names{"C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"};
    return fmt::format("{}{}", names.at(pitch % 12), pitch / 12 - 1);
}

const Note* Voice::note_at(int step) const {
    const auto found = std::ranges::upper_bound(notes, step, {}, &Note::end);
    return found != notes.end() && found->start <= step ? &*found : nullptr;
}

std::vector<std::string_view> split_steps(std::string_view line) {
    constexpr std::string_view gaps = " \t\r\n|";
    std::vector<std::string_view> words;
    for (auto start = line.find_first_not_of(gaps); start != std::string_view::npos;) {
        const auto end = line.find_first_of(gaps, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(gaps, end);
    }
    return words;
}

Voice parse_voice(const std::vector<std::string>& lines) {
    Voice voice;
    int number = 0;
    for (const std::string& line : lines) add_line(voice, line, ++number);
    return voice;
}

Voice parse_voice(std::string_view text) {
    Voice voice;
    for (int number = 1; !text.empty(); ++number) {
        const auto length = std::min(text.find('\n'), text.size() - 1) + 1;
        add_line(voice, text.substr(0, length), number);
        text.remove_prefix(length);
    }
    return voice;
}

std::vector<std::string> write_voice(const Voice& voice, int steps_per_line) {
    std::vector<std::string> lines;
    for (int step = 0; step < voice.steps; ++step) {
        if (step % steps_per_line == 0)
            lines.emplace_back();
        else
            lines.back() += ' ';
        const Note* note = voice.note_at(step);
        lines.back() += note == nullptr ? "r" : note->start == step ? pitch_name(note->pitch) : "-";
    }
    return lines;
}

}  // namespace inkmine
