#pragma once
#include "editor/document/document.hpp"
#include "editor/document/files/recovery_file.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace inkmine::editor {

/// Keeps a recovery file for as long as a document is unsaved. The caller's thread only copies the world;
/// another one writes it.
class Autosave {
public:
    using Time = std::chrono::duration<double>;
    /// The longest that an edit waits to be written, however many follow it.
    static constexpr Time delay{1};

    explicit Autosave(std::filesystem::path settings);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// Finishes what it has begun, and leaves any file for the next editor to find.
    ~Autosave();

    /// Call it after any change, and at the time that it returns, which is Time::max() if there is nothing to
    /// do.
    [[nodiscard]] Time update(const Document& document, const Origin& origin, Time now);
    /// Starts writing at once, unless the file is current.
    void write(const Document& document, const Origin& origin);
    /// Removes the file: its work has been saved or deliberately thrown away.
    void discard();
    /// Discards its own file, and carries on in the one that the document was just recovered from.
    void adopt(RecoveryFile file);
    /// Returns when all that it has begun is on the disk.
    void wait();
    /// Why writing has begun to fail. Writes are retried, and give no more messages until one has succeeded.
    [[nodiscard]] std::optional<std::string> take_failure();

private:
    void work();

    std::filesystem::path settings_;
    Revision written_{};
    Time due_ = Time::max(), look_again_{};

    std::optional<RecoveryFile> file_;  ///< Only the worker may touch it while `busy_`.

    std::mutex mutex_;  ///< Guards what follows.
    std::condition_variable changed_;
    std::optional<Opened> to_write_;
    bool to_remove_ = false, busy_ = false, stopping_ = false, failing_ = false;
    std::optional<std::string> failure_;
    std::thread worker_;
};

}  // namespace inkmine::editor
