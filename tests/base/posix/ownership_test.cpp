// Saving among other users. Only root can set that up, so other users run the parts that they can.

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"

#include <grp.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace inkmine::test {
namespace {

namespace fs = std::filesystem;
using Owner = std::pair<uid_t, gid_t>;

constexpr uid_t author = 4001, colleague = 4002;
constexpr gid_t team = 4100;

Owner owner_of(const fs::path& path) {
    struct stat status {};
    REQUIRE(stat(path.c_str(), &status) == 0);
    return {status.st_uid, status.st_gid};
}

struct SharedFolder {
    ScratchFolder folder;
    fs::path file = folder / "mine";

    SharedFolder() {
        fs::permissions(folder.path(), fs::perms::all);
        write_file(file, "old");
    }

    /// Root saves as a colleague in the team, in a child process. Returns false if permission was denied.
    [[nodiscard]] bool save_without_privileges() const {
        const pid_t child = fork();
        if (child == 0) {
            if (geteuid() == 0 &&
                (setgroups(1, &team) != 0 || setgid(colleague) != 0 || setuid(colleague) != 0))
                _exit(2);
            try {
                write_file(file, "new");
            } catch (const Error& error) {
                _exit(std::string_view{error.what()}.ends_with("cannot write: Permission denied") ? 1 : 2);
            }
            _exit(0);
        }
        int status = 0;
        REQUIRE(waitpid(child, &status, 0) == child);
        REQUIRE((WIFEXITED(status) && WEXITSTATUS(status) < 2));
        return WEXITSTATUS(status) == 0;
    }

    /// Returns whether the file could be given away.
    [[nodiscard]] bool give_to_author() const {
        const bool given = chown(file.c_str(), author, team) == 0;
        if (!given) WARN("Without root, the file stays this user's own");
        return given;
    }
};

}  // namespace

TEST_CASE_METHOD(SharedFolder, "Saving keeps the owner, the group and the permissions, whoever saves") {
    (void)give_to_author();
    fs::permissions(file, fs::perms{0664});
    const Owner before = owner_of(file);
    if (GENERATE(false, true)) {
        write_file(file, "new");
    } else {
        CHECK(save_without_privileges());
    }
    CHECK(read_file(file, 100) == "new");
    CHECK(owner_of(file) == before);
    CHECK(fs::status(file).permissions() == fs::perms{0664});
}

TEST_CASE_METHOD(SharedFolder,
                 "A file that the user may not write is refused, though its folder is writable") {
    // Either way somebody may write it, but not the one who saves.
    fs::permissions(file, give_to_author() ? fs::perms{0644} : fs::perms{0464});
    CHECK_FALSE(save_without_privileges());
    CHECK(read_file(file, 100) == "old");
}

TEST_CASE_METHOD(SharedFolder, "Saving keeps hard links") {
    fs::create_hard_link(file, folder / "twin");
    for (const std::string bytes : {"new and longer", "short", ""}) {
        write_file(file, bytes);
        CHECK(read_file(folder / "twin", 100) == bytes);
    }
    CHECK(same_file(file, folder / "twin"));
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 2);
}

}  // namespace inkmine::test
