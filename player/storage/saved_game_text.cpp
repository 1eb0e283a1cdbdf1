// The file of a saved game. docs/playing.md shows one.

#include <inkmine/base/error.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>

#include "player/storage/saved_game.hpp"
#include "player/storage/words.hpp"

#include <set>

namespace inkmine::player {
namespace {

constexpr std::string_view signature = "inkmine-saved-game";
/// More than any game reaches, and little enough that adding to it cannot overflow.
constexpr int largest_count = 2'100'000'000;

struct Takings {
    std::string_view key;
    std::vector<Cell> SavedGame::Taken::*cells;
};
constexpr std::array<Takings, 6> takings{{{"item", &SavedGame::Taken::items},
                                          {"coin", &SavedGame::Taken::coins},
                                          {"life", &SavedGame::Taken::lives},
                                          {"guardian", &SavedGame::Taken::guardians},
                                          {"trigger", &SavedGame::Taken::triggers},
                                          {"portal", &SavedGame::Taken::portals}}};

template <class Enum>
Enum read_name(Words& words) {
    const auto names = names_of(Enum{});
    const std::string_view word = words.word();
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) fail("{} is not expected", quote(word));
    return static_cast<Enum>(found - names.begin());
}

SavedGame::RoomName read_room(Words& words) {
    return {RoomId{words.number(0, max_room_number)}, words.text()};
}

Point read_point(Words& words) {
    return {words.number(0, 2047), words.number(0, 2047)};
}

void read_taken(SavedGame& saved, std::string_view key, Words& words) {
    const auto* kind = std::ranges::find(takings, key, &Takings::key);
    if (kind == takings.end()) fail("{} is not expected", quote(key));
    if (saved.taken_by_room.empty()) fail("this needs a taken-from line before it");
    const Point cell = read_point(words);
    (saved.taken_by_room.back().*kind->cells).push_back({cell.x, cell.y});
}

/// Returns whether the key is one of a place's.
bool read_place_line(SavedGame::Place& place, std::string_view key, Words& words) {
    if (key == "room") {
        place.room = read_room(words);
    } else if (key == "ground") {
        place.ground = words.text();
    } else if (key == "at") {
        place.start.at = read_point(words);
        place.start.facing = read_name<Facing>(words);
    } else if (key == "motion") {
        place.start.motion = read_name<Motion>(words);
        place.start.counter = words.number(0, 255);
    } else if (key == "moving") {
        place.start.moving = true;
    } else if (key == "running") {
        place.running = true;
    } else if (key == "high-jump") {
        place.high_jump = true;
    } else if (key == "fired") {
        place.fired.push_back({words.text(), words.number(0, 255)});
    } else if (key == "fallen") {
        const Point cell = read_point(words);
        place.fallen_walls.push_back({cell.x, cell.y});
    } else if (key == "sets") {
        place.flags_set.push_back(words.text());
    } else if (key == "clears") {
        place.flags_cleared.push_back(words.text());
    } else if (key == "puts-back") {
        const Point cell = read_point(words);
        place.item = {cell.x, cell.y};
    } else {
        return false;
    }
    return true;
}

void read_saved_line(SavedGame& saved, std::string_view key, Words& words) {
    if (read_place_line(saved.place, key, words)) return;
    if (key == "entrance") {
        const std::string_view part = words.word();
        if (!read_place_line(saved.entrance ? *saved.entrance : saved.entrance.emplace(SavedGame::Place{}),
                             part, words))
            fail("{} is not expected", quote(part));
    } else if (key == "lives") {
        saved.lives = words.number(1, largest_count);
    } else if (key == "health") {
        saved.health = words.number(1, largest_count);
    } else if (key == "score") {
        saved.score = words.number(0, largest_count);
    } else if (key == "ticks") {
        saved.clock = words.number(0, largest_count);
    } else if (key == "flag") {
        saved.flags.push_back(words.text());
    } else if (key == "taken-from") {
        saved.taken_by_room.push_back({read_room(words)});
    } else if (key != "end") {
        read_taken(saved, key, words);
    }
}

void check_signature(std::string_view line) {
    if (!line.starts_with(signature)) fail("this is not a saved game");
    const std::string_view version = trim(line.substr(signature.size()));
    if (const int number = whole_number(version).value_or(0); number < 1 || number > saved_game_version)
        fail("it is in format {}, and this program reads formats 1 to {}", quote(version),
             saved_game_version);
}

std::string room_line(std::string_view key, const SavedGame::RoomName& room) {
    return fmt::format("{} {} {}", key, number_of(room.id), quoted_word(room.name));
}

/// Each line begins with `prefix`.
std::string place_lines(std::string_view prefix, const SavedGame::Place& place) {
    std::string out;
    const auto add = [&](std::string_view line) { out += fmt::format("{}{}\n", prefix, line); };
    const Start& start = place.start;
    add(room_line("room", place.room));
    add("ground " + quoted_word(place.ground));
    add(fmt::format("at {} {} {}", start.at.x, start.at.y, name_of(start.facing)));
    if (start.motion != Motion::ground || start.counter != 0)
        add(fmt::format("motion {} {}", name_of(start.motion), start.counter));
    if (start.moving) add("moving");
    if (place.running) add("running");
    if (place.high_jump) add("high-jump");
    for (const SavedGame::FiredTrigger& fired : place.fired)
        add(fmt::format("fired {} {}", quoted_word(fired.digest), fired.actions_done));
    for (const Cell cell : place.fallen_walls) add(fmt::format("fallen {} {}", cell.column, cell.row));
    for (const std::string& flag : place.flags_set) add("sets " + quoted_word(flag));
    for (const std::string& flag : place.flags_cleared) add("clears " + quoted_word(flag));
    if (place.item) add(fmt::format("puts-back {} {}", place.item->column, place.item->row));
    return out;
}

}  // namespace

SavedGame SavedGame::parse(std::string_view text) {
    require_utf8(text);
    const std::vector<std::string_view> lines = lines_of(text);
    check_signature(lines.empty() ? "" : lines.front());
    SavedGame saved;
    std::set<std::string_view> given;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (lines[index].empty()) continue;
        naming(fmt::format("line {}", index + 1), [&] {
            Words words{lines[index]};
            read_saved_line(saved, *given.insert(words.word()).first, words);
            words.finish();
        });
    }
    // The last of these shows that the file has not been cut short.
    for (const std::string_view key : {"room", "at", "lives", "end"}) {
        if (!given.contains(key)) fail("it has no {} line", quote(key));
    }
    return saved;
}

std::string SavedGame::text() const {
    std::string out = fmt::format("{} {}\n{}", signature, saved_game_version, place_lines("", place));
    if (entrance) out += place_lines("entrance ", *entrance);
    out += fmt::format("lives {}\nhealth {}\nscore {}\nticks {}\n", lives, health, score, clock);
    for (const std::string& flag : flags) out += fmt::format("flag {}\n", quoted_word(flag));
    for (const Taken& taken : taken_by_room) {
        out += room_line("taken-from", taken.room) + '\n';
        for (const Takings& kind : takings) {
            for (const Cell cell : taken.*kind.cells)
                out += fmt::format("  {} {} {}\n", kind.key, cell.column, cell.row);
        }
    }
    return out + "end\n";
}

}  // namespace inkmine::player
