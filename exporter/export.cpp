#include "exporter/export.hpp"

#include <inkmine/base/embedded.hpp>
#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/system/executable.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "exporter/read_me.hpp"
#include "exporter/write_files.hpp"
#include "player/storage/words.hpp"
#include "runtime/payload.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace inkmine::exporter {

std::span<const EmbeddedFile> notice_files();

namespace {

namespace fs = std::filesystem;
using runtime::Payload;

constexpr const char* read_me_name = "README.txt";
constexpr std::size_t max_runtime_bytes = std::size_t{1} << 30, max_text_bytes = std::size_t{1} << 20;

/// The runtime lies beside the program in a build folder, and at a fixed relative path in an install.
fs::path find_runtime() {
    const fs::path here = os::own_executable().parent_path();
    fs::path built = here / INKMINE_RUNTIME_NAME;
    fs::path installed = (here / INKMINE_RUNTIME_FOLDER / INKMINE_RUNTIME_NAME).lexically_normal();
    std::error_code ignored;
    if (fs::exists(built, ignored)) return built;
    if (fs::exists(installed, ignored)) return installed;
    fail("cannot export without the runtime, which should be {} or {}", path_text(built),
         path_text(installed));
}

/// Identifies a file by its name and contents. For the game itself, which holds these, only the name counts.
std::string checksum(const std::string& name, std::string_view contents = {}) {
    return player::digest(name + '/' + std::string{contents}) + ' ';
}

/// Identifies the world's file without giving its path away to players. Empty if it has none.
std::string source_checksum(const fs::path& source) {
    std::error_code ignored;
    return fs::is_regular_file(source, ignored) ? checksum("", path_text(fs::canonical(source, ignored)))
                                                : "";
}

/// Whether an exported game is an earlier version of `world`. An author may change a world's name, its file
/// or its rooms, and two worlds may share any one of those, so two of the three must agree.
bool is_version_of(const World& world, const fs::path& source, const Payload& exported) {
    World old;
    try {
        old = parse_world(exported.world);
    } catch (const Error&) {
        return false;  // Such as a game from a later Inkmine.
    }
    const std::string file = source_checksum(source);
    std::set<std::string_view> room_names;
    for (const Room& room : old.rooms) room_names.insert(room.name);
    const std::array agreements{
        old.name == world.name && old.author == world.author,
        !file.empty() && exported.checksums.find(file) != std::string::npos,
        std::ranges::any_of(world.rooms, [&](const Room& room) { return room_names.contains(room.name); })};
    return std::ranges::count(agreements, true) >= 2;
}

std::vector<ExportFile> files_for(const World& world, const fs::path& source, const fs::path& runtime_file) {
    const std::string program = read_file(runtime_file, max_runtime_bytes), name = file_stem_for(world.name);
    if (!os::is_whole_program(program)) fail("{}: this is not a whole program", path_text(runtime_file));
    std::vector<ExportFile> files{{read_me_name, read_me(world, name)},
                                  {"LICENCES.txt",
                                   "This game runs on Inkmine, which is under the following licence.\n"
                                   "The game's rooms, pictures, words and music belong to its author.\n"}};
    for (const EmbeddedFile& notice : notice_files()) files.back().bytes.append("\n").append(notice.contents);

    Payload payload{world_text(world), checksum(name) + source_checksum(source)};
    if (payload.world.size() > max_world_bytes)
        fail("the world is larger than the limit of {} bytes", max_world_bytes);
    for (const ExportFile& text : files) payload.checksums += checksum(text.name, text.bytes);
    files.push_back({name, program + packed(payload), true});
    return files;
}

/// What a folder holds, and which of those files earlier exports wrote.
class FolderContents {
public:
    FolderContents(fs::path folder, const World& world, const fs::path& source) : folder_{std::move(folder)} {
        if (!fs::exists(folder_)) return;
        if (!fs::is_directory(folder_))
            fail("{}: this is a file, and a folder is needed", path_text(folder_));
        for (const fs::directory_entry& entry : fs::directory_iterator{folder_}) {
            const std::string name = path_text(entry.path().filename());
            if (name.starts_with(".inkmine-")) continue;  // Left by a write that was killed.
            empty_ = false;
            if (entry.is_symlink()) continue;
            if (const auto payload = runtime::payload_of(entry.path()))
                games_.push_back({name, payload->checksums, is_version_of(world, source, *payload)});
        }
    }

    [[nodiscard]] bool holds_only_other_files() const { return !empty_ && games_.empty(); }

    /// Whether the file is an exported game, or an unedited text that was exported with one.
    [[nodiscard]] bool was_exported(const std::string& name) const {
        const std::string text = text_checksum(name);
        return std::ranges::any_of(games_,
                                   [&](const Game& game) { return game.name == name || game.has(text); });
    }

    /// The last export's game, if it is of this world. The new one takes its place, under whatever name.
    [[nodiscard]] std::vector<std::string> superseded() const {
        const Game* last = last_export();
        return last != nullptr && last->same_world ? std::vector{last->name} : std::vector<std::string>{};
    }

    /// Another world's game that would lose its file or its README to a game called `name`.
    [[nodiscard]] std::optional<std::string> other_game(const std::string& name) const {
        const Game* last = last_export();
        for (const Game& game : games_) {
            if (!game.same_world && (game.name == name || &game == last)) return game.name;
        }
        return {};
    }

private:
    struct Game {
        std::string name, checksums;
        bool same_world = false;

        [[nodiscard]] bool has(const std::string& wanted) const {
            return !wanted.empty() && checksums.find(wanted) != std::string::npos;
        }
    };

    /// The game that was exported with the README. Null if there is none, or it has been renamed.
    [[nodiscard]] const Game* last_export() const {
        const std::string text = text_checksum(read_me_name);
        for (const Game& game : games_) {
            if (game.has(text) && game.has(checksum(game.name))) return &game;
        }
        return nullptr;
    }

    /// Empty if there is no such text.
    [[nodiscard]] std::string text_checksum(const std::string& name) const {
        const fs::path path = folder_ / to_path(name);
        if (!fs::is_regular_file(fs::symlink_status(path)) || fs::file_size(path) > max_text_bytes) return {};
        return checksum(name, read_file(path, max_text_bytes));
    }

    fs::path folder_;
    std::vector<Game> games_;
    bool empty_ = true;
};

void require_free_folder(const std::vector<ExportFile>& files, const fs::path& folder,
                         const FolderContents& contents, const ExportOptions& options) {
    std::string in_the_way;
    for (const ExportFile& file : files) {
        const fs::path path = folder / to_path(file.name);
        const fs::file_status status = fs::symlink_status(path);
        if (fs::is_directory(status)) fail("{}: a folder is in the way of this file", path_text(path));
        if (same_file(path, options.source))
            fail("{}: this would replace the world; choose another folder", path_text(path));
        if (fs::exists(status) && !contents.was_exported(file.name))
            in_the_way += (in_the_way.empty() ? "" : " and ") + file.name;
    }
    if (options.force) return;
    if (const auto other = contents.other_game(files.back().name))
        throw FolderInUse{
            fmt::format("{}: the folder holds another game, {}", path_text(folder), quote(*other))};
    if (!in_the_way.empty()) {
        throw FolderInUse{fmt::format("{}: this would replace {}, which something else wrote or changed",
                                      path_text(folder), in_the_way)};
    }
    if (contents.holds_only_other_files())
        throw FolderInUse{fmt::format("{}: the folder holds other files", path_text(folder))};
}

}  // namespace

fs::path export_game(const World& world, const fs::path& folder, const ExportOptions& options) {
    if (folder.empty()) fail("the folder to export into has no name");
    require_playable(world);
    const std::vector<ExportFile> files =
        files_for(world, options.source, options.runtime.empty() ? find_runtime() : options.runtime);
    try {
        const FolderContents contents{folder, world, options.source};
        require_free_folder(files, folder, contents, options);
        write_files(folder, files, contents.superseded());
    } catch (const std::system_error& error) {
        fail("{}: cannot export here: {}", path_text(folder), error.code().message());
    }
    return folder / to_path(files.back().name);
}

}  // namespace inkmine::exporter
