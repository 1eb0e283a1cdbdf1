#include "exporter/export.hpp"

#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/system/executable.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "exporter/folder_contents.hpp"
#include "exporter/game_files.hpp"

namespace inkmine::exporter {

namespace fs = std::filesystem;

namespace {

std::vector<ExportFile> files_for(const World& world, const ExportOptions& options) {
    const GameParts parts{options.system, world, world_text(world), options.source,
                          options.runtime.empty() ? find_runtime(options.system) : options.runtime};
    if (parts.world_text.size() > max_world_bytes)
        fail("the world is larger than the limit of {} bytes", max_world_bytes);
    return options.system == System::web ? page_files(parts) : program_files(parts);
}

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
    if (const auto other = contents.other_game(files))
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

System own_system() {
    return System::INKMINE_OWN_SYSTEM;
}

fs::path find_runtime(System system) {
    struct Runtime {
        std::string_view file, label, command;
    };
    constexpr std::array runtimes{Runtime{"inkmine-runtime", "Linux", "build"},
                                  Runtime{"inkmine-runtime.exe", "Windows", "build-windows"},
                                  Runtime{"inkmine-runtime.html", "web", "build-web"}};
    const auto [name, label, command] = runtimes.at(static_cast<std::size_t>(system));
    // It lies beside the program in a build folder, and at a fixed relative path in an install.
    const fs::path here = os::own_executable().parent_path();
    fs::path built = here / name;
    fs::path installed = (here / INKMINE_RUNTIME_FOLDER / name).lexically_normal();
    std::error_code ignored;
    if (fs::exists(built, ignored)) return built;
    if (fs::exists(installed, ignored)) return installed;
    fail(
        "this Inkmine has no {} runtime. To get it, run `./run {}` in Inkmine's source folder. It belongs at "
        "{} or {}",
        label, command, path_text(built), path_text(installed));
}

fs::path export_game(const World& world, const fs::path& folder, const ExportOptions& options) {
    if (folder.empty()) fail("the folder to export into has no name");
    require_playable(world);
    const std::vector<ExportFile> files = files_for(world, options);
    try {
        const FolderContents contents{folder, world, options.source};
        require_free_folder(files, folder, contents, options);
        write_files(folder, files, contents.superseded_by(files));
    } catch (const std::system_error& error) {
        fail("{}: cannot export here: {}", path_text(folder), error.code().message());
    }
    return folder / to_path(files.back().name);
}

}  // namespace inkmine::exporter
