#pragma once
#include <inkmine/world/vocabulary.hpp>

namespace inkmine {

/// Music in one or two voices. A voice is lines of steps with spaces between them, normally a bar to a line.
/// A step is a note such as `C4`, `F#3` or `Bb5`, or `-` to hold the note before, or `r` to rest.
struct Tune {
    std::string name;
    int tempo = 120;
    int steps_per_beat = 2;
    std::vector<std::string> melody, bass;

    static void describe(auto&& field) {
        field(&Tune::name, {"name", "What the world and its rooms call it.", {}, Need::required});
        field(&Tune::tempo, {"tempo", "Beats a minute.", {20, 400}});
        field(&Tune::steps_per_beat, {"steps-per-beat", "How many steps make a beat.", {1, 8}});
        field(&Tune::melody, {"melody",
                              "Lines of steps: a note such as C4, F#3 or Bb5, - to hold it, or r to rest.",
                              {0, 1024},
                              Need::required});
        field(&Tune::bass, {"bass", "A second voice, written as the melody is.", {0, 1024}});
    }
    friend bool operator==(const Tune&, const Tune&) = default;
};

}  // namespace inkmine
