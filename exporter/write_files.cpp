#include "exporter/write_files.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/system/system.hpp>

#include <functional>
#include <random>

namespace inkmine::exporter {
namespace {

namespace fs = std::filesystem;

/// Changes to the file system that are taken back, last first, unless they are kept.
class Changes {
public:
    Changes() = default;
    Changes(const Changes&) = delete;
    Changes& operator=(const Changes&) = delete;
    ~Changes() {
        // Going on past a step that failed could remove the only copy of an old file.
        std::error_code error;
        for (; !undo_.empty() && !error; undo_.pop_back()) undo_.back()(error);
    }

    void make_folders(const fs::path& folder) {
        if (!folder.has_relative_path() || fs::exists(folder)) return;
        make_folders(folder.parent_path());
        if (fs::create_directory(folder)) remove_on_failure(folder);
    }
    void write(const fs::path& path, std::string_view bytes) {
        write_file(path, bytes);
        remove_on_failure(path);
    }
    void move(const fs::path& from, const fs::path& to) {
        os::rename_file(from, to);
        undo_.emplace_back([from, to](std::error_code& error) { fs::rename(to, from, error); });
    }
    void keep() { undo_.clear(); }

private:
    void remove_on_failure(const fs::path& path) {
        undo_.emplace_back([path](std::error_code& error) { fs::remove(path, error); });
    }

    std::vector<std::function<void(std::error_code&)>> undo_;
};

/// Whoever may read the file may run it. A network share may refuse, and the README says what to do then.
void make_executable(const fs::path& path) {
    const auto readers = static_cast<unsigned>(fs::status(path).permissions()) & 0444U;
    std::error_code ignored;
    fs::permissions(path, static_cast<fs::perms>(readers >> 2), fs::perm_options::add, ignored);
}

}  // namespace

void write_files(const fs::path& folder, const std::vector<ExportFile>& files,
                 const std::vector<std::string>& to_remove) {
    const fs::path stage = folder / fmt::format(".inkmine-{:08x}.tmp", std::random_device{}());
    Changes changes;
    changes.make_folders(stage / "new");
    changes.make_folders(stage / "old");
    for (const ExportFile& file : files) {
        const fs::path path = stage / "new" / to_path(file.name);
        changes.write(path, file.bytes);
        if (file.executable) make_executable(path);
    }

    const auto set_aside = [&](const fs::path& name) {
        if (fs::exists(fs::symlink_status(folder / name))) changes.move(folder / name, stage / "old" / name);
    };
    for (const std::string& name : to_remove) set_aside(to_path(name));
    for (const ExportFile& file : files) {
        const fs::path name = to_path(file.name);
        set_aside(name);
        changes.move(stage / "new" / name, folder / name);
    }
    os::sync_folder(folder);
    changes.keep();
    std::error_code ignored;  // The export is complete, whatever stays behind.
    fs::remove_all(stage, ignored);
}

}  // namespace inkmine::exporter
