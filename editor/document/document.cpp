#include "editor/document/document.hpp"

#include <inkmine/world/world_file.hpp>

#include <utility>

namespace inkmine::editor {

Document::Document(World world, std::filesystem::path path) {
    reset(std::move(world), std::move(path));
}

void Document::reset(World world, std::filesystem::path path) {
    open_.reset();
    done_.clear();
    undone_.clear();
    room_revisions_.clear();
    world_ = std::move(world);
    if (world_.rooms.empty()) world_.rooms.push_back({.name = "First Room"});
    path_ = std::move(path);
    saved_ = position();
    note({.shared = true});
}

void Document::edit(std::string label, const EditBody& body) {
    end_gesture();
    gesture(std::move(label), body);
    end_gesture();
}

void Document::gesture(std::string label, const EditBody& body) {
    if (label != open_label_) end_gesture();
    if (!open_) open_ = std::make_unique<Edit>(world_);
    open_label_ = std::move(label);
    try {
        body(*open_);
        open_->enforce_limits();
    } catch (...) {
        cancel_gesture();
        throw;
    }
    note(open_->touched());
}

void Document::end_gesture() {
    const std::unique_ptr<Edit> edit = std::exchange(open_, nullptr);
    if (!edit) return;
    Touched touched = edit->touched();
    std::vector<Change> changes = std::move(*edit).changes();
    if (changes.empty()) return;
    done_.push_back({open_label_, std::move(changes), std::move(touched), revision_});
    undone_.clear();
}

void Document::cancel_gesture() {
    const std::unique_ptr<Edit> edit = std::exchange(open_, nullptr);
    if (!edit) return;
    note(edit->touched());
    for (const Change& change : std::move(*edit).changes()) change(world_);
}

std::optional<std::string_view> Document::undo_label() const {
    if (open_) return open_label_;
    if (done_.empty()) return {};
    return done_.back().label;
}

std::optional<std::string_view> Document::redo_label() const {
    if (undone_.empty()) return {};
    return undone_.back().label;
}

Touched Document::undo() {
    return move_step(done_, undone_);
}

Touched Document::redo() {
    return move_step(undone_, done_);
}

Touched Document::move_step(std::vector<Step>& from, std::vector<Step>& to) {
    end_gesture();
    if (from.empty()) return {};
    const Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    // A step's changes are to separate parts of the world, so their order does not matter.
    for (const Change& change : step.changes) change(world_);
    note(step.touched);
    return step.touched;
}

bool Document::unsaved() const {
    return open_ != nullptr || saved_ != position();
}

void Document::save(const std::filesystem::path& path) {
    end_gesture();
    save_world(world_, path);
    path_ = path;
    saved_ = position();
}

Revision Document::revision(RoomId room) const {
    return std::max(own_revision(room), shared_revision_);
}

Revision Document::own_revision(RoomId room) const {
    const auto own = room_revisions_.find(room);
    return own == room_revisions_.end() ? Revision{} : own->second;
}

void Document::note(const Touched& touched) {
    revision_ = Revision{static_cast<std::uint64_t>(revision_) + 1};
    if (touched.shared) shared_revision_ = revision_;
    for (const RoomId room : touched.rooms) room_revisions_[room] = revision_;
}

}  // namespace inkmine::editor
