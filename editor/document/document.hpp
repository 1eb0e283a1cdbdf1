#pragma once
#include "editor/document/edit.hpp"

#include <filesystem>
#include <memory>

namespace inkmine::editor {

/// Grows with every change, so a cache can tell whether it is stale. 0 is never used.
enum class Revision : std::uint64_t {};

using EditBody = std::function<void(Edit&)>;

/// The world being edited, its file and its unlimited history. It always has a room, and can always be saved.
class Document {
public:
    /// A world with no rooms is given a blank one. `path` is empty for one that has no file yet.
    explicit Document(World world, std::filesystem::path path = {});
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Starts again with another world and no history. Revisions go on growing.
    void reset(World world, std::filesystem::path path);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Makes one undo step, unless nothing changes. If the body throws, the world is put back as it was.
    void edit(std::string label, const EditBody& body);

    /// As `edit`, but calls with the same label join into one step until something ends it: a drag, or the
    /// typing of a name. If the body throws, the whole gesture is put back.
    void gesture(std::string label, const EditBody& body);
    void end_gesture();
    void cancel_gesture();
    [[nodiscard]] bool in_gesture() const { return open_ != nullptr; }

    /// What undoing or redoing would do, or nothing.
    [[nodiscard]] std::optional<std::string_view> undo_label() const;
    [[nodiscard]] std::optional<std::string_view> redo_label() const;
    /// These return what they touched, which is nothing at the ends of the history.
    Touched undo();
    Touched redo();

    /// Whether there are edits or undos since the world was last saved or opened. Undoing back to that point
    /// makes it saved again.
    [[nodiscard]] bool unsaved() const;
    /// For a world that is not what its file holds, such as a recovered or imported one.
    void mark_unsaved() { saved_ = {}; }
    /// Saves atomically, and makes `path` the document's. If it throws, the document stays unsaved.
    void save(const std::filesystem::path& path);

    /// Of the latest change to anything.
    [[nodiscard]] Revision revision() const { return revision_; }
    /// Of the latest change to a room or to anything shared that it depends on.
    [[nodiscard]] Revision revision(RoomId room) const;
    /// Of the latest change to a room itself, or 0 if there has been none since the world was opened.
    [[nodiscard]] Revision own_revision(RoomId room) const;

private:
    struct Step {
        std::string label;
        std::vector<Change> changes;
        Touched touched;
        Revision made{};  ///< The revision that first made it, which identifies this point in the history.
    };

    Touched move_step(std::vector<Step>& from, std::vector<Step>& to);
    void note(const Touched& touched);
    [[nodiscard]] Revision position() const { return done_.empty() ? Revision{} : done_.back().made; }

    World world_;
    std::filesystem::path path_;
    std::vector<Step> done_, undone_;
    std::unique_ptr<Edit> open_;
    std::string open_label_;
    std::optional<Revision> saved_;
    Revision revision_{}, shared_revision_{};
    std::map<RoomId, Revision> room_revisions_;
};

}  // namespace inkmine::editor
