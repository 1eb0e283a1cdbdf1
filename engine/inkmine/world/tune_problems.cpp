#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/sound/notes.hpp>
#include <inkmine/world/tune_problems.hpp>

namespace inkmine {

void check_notes(const World& world, std::vector<Problem>& problems) {
    for (const Tune& tune : world.tunes) {
        const auto check = [&](const char* voice, const std::vector<std::string>& lines) {
            try {
                (void)parse_voice(lines);
            } catch (const Error& error) {
                problems.push_back(
                    {.message = fmt::format("tune {}, {} {}", quote(tune.name), voice, error.what())});
            }
        };
        check("melody", tune.melody);
        check("bass", tune.bass);
    }
}

}  // namespace inkmine
