#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/recording.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace inkmine {
namespace {

/// Removes everything up to the first of `separators` from `text`, and returns it.
std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    const std::string_view part = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return part;
}

/// The next cell of a row, without the spaces or quotes that an editor or a spreadsheet may have added.
std::string_view take_cell(std::string_view& row) {
    const std::string_view cell = trim(take_until(row, "\t"));
    return cell.size() >= 2 && cell.front() == '"' && cell.back() == '"'
               ? trim(cell.substr(1, cell.size() - 2))
               : cell;
}

/// The next cell of a comment. A spreadsheet that puts quotes round one also doubles those inside it.
std::string take_words(std::string_view& row) {
    const bool quoted = trim(row.substr(0, row.find('\t'))).starts_with('"');
    std::string words;
    for (std::string_view cell = take_cell(row); !cell.empty();) {
        words += cell.front();
        cell.remove_prefix(quoted && cell.starts_with("\"\"") ? 2 : 1);
    }
    return words;
}

/// Whether a row has a cell that opens a quote and does not close it.
bool has_open_quote(std::string_view row) {
    while (!row.empty()) {
        if (const std::string_view cell = trim(take_until(row, "\t"));
            cell.starts_with('"') && std::ranges::count(cell, '"') % 2 == 1)
            return true;
    }
    return false;
}

Input parse_keys(std::string_view cell) {
    if (cell == "-") return {};
    if (cell.empty()) fail(R"(the "keys" cell is empty; write "-" for a tick with no keys)");
    if (cell.find_first_not_of("LRJlrj") != std::string_view::npos) {
        fail(R"(the keys must be letters from "LRJ", or "-", not {})", quote(cell));
    }
    const auto has = [&](const char* letters) {
        return cell.find_first_of(letters) != std::string_view::npos;
    };
    return {has("Ll"), has("Rr"), has("Jj")};
}

Start parse_start(std::string_view text) {
    std::istringstream words{lower_case(text)};
    Start start;
    std::string facing, extra;
    if (!(words >> start.at.x >> start.at.y >> facing) || (facing != "left" && facing != "right") ||
        words >> extra) {
        fail(R"(the start must be an x, a y and "left" or "right", not {})", quote(text));
    }
    start.facing = facing == "left" ? Facing::left : Facing::right;
    return start;
}

/// What follows `label` at the start of a comment, if that is a word of its own: "1" in "room 1" or "Room=1".
std::string_view after_label(std::string_view comment, std::string_view label) {
    if (!lower_case(comment).starts_with(label)) return {};
    const std::string_view rest = comment.substr(label.size());
    if (rest.find_first_of(" =0123456789") != 0) return {};
    return rest.substr(std::min(rest.find_first_not_of(" ="), rest.size()));
}

class Parser {
public:
    Recording recording;
    std::optional<int> keys_column;
    int line_number = 0;

    /// Refuses a comment such as "# room 1". Taking it for a note would begin the replay in the wrong place.
    void check_colons() const {
        const auto refuse = [](int line, std::string_view label, std::string_view example) {
            fail(R"(line {}: the {} needs a colon, as in "# {}: {}"; begin a note with another word)", line,
                 label, label, example);
        };
        if (room_without_colon_ && !recording.room) refuse(*room_without_colon_, "room", "3");
        if (start_without_colon_ && !recording.start) refuse(*start_without_colon_, "start", "16 104 right");
    }

    void read_line(std::string_view line) {
        ++line_number;
        if (trim(line).empty()) return;
        std::string_view rest = line;
        const bool hash = take_cell(rest).starts_with('#');
        if (!keys_column) return hash ? read_comment(line) : read_header(line);
        rest = line;
        for (int column = 0; column < *keys_column; ++column) take_until(rest, "\t");
        const std::string_view keys = take_cell(rest);
        // A row with keys is no comment, even if a spreadsheet has put "#N/A" in its first cell.
        if (hash && (*keys_column == 0 || keys.empty())) return read_comment(line);
        recording.keys.push_back(parse_keys(keys));
    }

private:
    void read_comment(std::string_view line) {
        std::string joined;
        while (!line.empty()) joined.append(take_words(line)).append(" ");
        std::string_view value = std::string_view{joined}.substr(1);
        if (recording.keys.empty()) note_missing_colon(trim(value));
        const bool labelled = value.find(':') != std::string_view::npos;
        const std::string label = lower_case(trim(take_until(value, ":")));
        if (!labelled || (label != "room" && label != "start")) return;
        if (label == "room" ? recording.room.has_value() : recording.start.has_value())
            fail("the {} is given twice", label);
        if (label == "room") {
            recording.room = trim(value);
        } else {
            recording.start = parse_start(trim(value));
        }
    }

    void note_missing_colon(std::string_view comment) {
        if (!after_label(comment, "room").empty()) room_without_colon_ = line_number;
        if (after_label(comment, "start").find_first_of("0123456789") == 0)
            start_without_colon_ = line_number;
    }

    void read_header(std::string_view line) {
        std::string_view rest = line;
        for (int column = 0; !rest.empty(); ++column) {
            if (lower_case(take_cell(rest)) != "keys") continue;
            if (keys_column) fail(R"(two columns are named "keys")");
            keys_column = column;
        }
        if (!keys_column)
            fail(R"(expected column names, separated by tabs, with one named "keys", but found {})",
                 quote(line));
    }

    std::optional<int> room_without_colon_, start_without_colon_;  ///< Line numbers.
};

}  // namespace

Recording parse_recording(std::string_view text) {
    require_utf8(text);
    text = without_mark(text);
    Parser parser;
    std::string_view previous;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        try {
            parser.read_line(line);
        } catch (const Error& error) {
            const bool broken = has_open_quote(previous) || has_open_quote(line);
            fail("line {}: {}{}", parser.line_number, error.what(),
                 broken ? "; a cell cannot hold a line break or a tab" : "");
        }
        previous = line;
    }
    if (!parser.keys_column) fail(R"(there is no column named "keys")");
    parser.check_colons();
    return std::move(parser.recording);
}

Recording load_recording(const std::filesystem::path& path) {
    const std::string text = read_file(path, max_recording_bytes);
    return naming(path_text(path), [&] { return parse_recording(text); });
}

std::string recording_text(const Recording& recording) {
    std::string text;
    if (recording.room) text += fmt::format("# room: {}\n", *recording.room);
    if (const auto& start = recording.start)
        text += fmt::format("# start: {} {} {}\n", start->at.x, start->at.y, name_of(start->facing));
    text += "tick\tkeys\n";
    for (std::size_t i = 0; i < recording.keys.size(); ++i) {
        fmt::format_to(std::back_inserter(text), "{}\t{}\n", i + 1, keys_text(recording.keys[i]));
    }
    return text;
}

std::string_view keys_text(Input input) {
    constexpr auto texts = name_list("-", "L", "R", "LR", "J", "LJ", "RJ", "LRJ");
    return texts[(input.left ? 1 : 0) + (input.right ? 2 : 0) + (input.jump ? 4 : 0)];
}

GameState start_of(const Recording& recording, const World& world, const Game& game) {
    const int index =
        recording.room ? game.stage_of(world.room_called(*recording.room).id) : game.first_stage;
    const Stage& stage = game.stages[index];
    if (const auto& start = recording.start; start && player_at(*start, stage.size()).at != start->at) {
        fail("the start ({}, {}) must lie in the room and have an even x", start->at.x, start->at.y);
    }
    return new_game(
        game, index,
        recording.start.value_or(stage.has_own_start ? stage.start : game.stages[game.first_stage].start));
}

Recording new_recording(const Game& game, std::optional<int> stage) {
    if (!stage) return {};
    const Stage& first = game.stages[*stage];
    return {std::to_string(number_of(first.id)),
            first.has_own_start ? std::nullopt : std::optional{first.start}};
}

}  // namespace inkmine
