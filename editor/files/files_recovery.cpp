// Offering the unsaved work that an editor left when it died.

#include <inkmine/base/text.hpp>

#include "editor/files/files.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

namespace fs = std::filesystem;

std::string time_ago(fs::file_time_type time) {
    using std::chrono::minutes;
    const auto passed = (std::chrono::floor<minutes>(fs::file_time_type::clock::now().time_since_epoch()) -
                         std::chrono::floor<minutes>(time.time_since_epoch()))
                            .count();
    if (passed < 2) return "a moment ago";
    if (passed < 120) return count_of(passed, "minute") + " ago";
    return (passed < 2880 ? count_of(passed / 60, "hour") : count_of(passed / 1440, "day")) + " ago";
}

}  // namespace

void Files::offer_recovery() {
    if (offers_.empty()) return;
    const auto pass = [this](bool remove) {
        if (remove) offers_[0].remove();
        offers_.erase(offers_.begin());
        offer_recovery();
    };
    const fs::path path = offers_[0].origin().path;
    question_ = Question{
        "recovery",
        "Recover unsaved work?",
        {fmt::format("The editor stopped with unsaved changes in {}, last edited {}.",
                     path.empty() ? "an untitled world" : quoted_name(path), time_ago(offers_[0].written()))},
        {{"recover", "Recover", "Carry on from where it stopped", [this] { recover(); }, Key::enter},
         {"discard", "Discard", "Delete those changes for good", [pass] { pass(true); }},
         {"later", "Not now", "Keep them, and ask at the next start", [pass] { pass(false); }, Key::escape}}};
    if (!path.empty())
        question_->paragraphs.push_back(short_path_text(path) + " stays as it is until you save.");
    if (offers_.size() > 1)
        question_->paragraphs.push_back(fmt::format("{} can be recovered too, from the File menu.",
                                                    count_of(offers_.size() - 1, "older world")));
}

void Files::recover() {
    // The callbacks below share the file, so it stays locked until the last dialog has been answered.
    const auto file = std::make_shared<RecoveryFile>(std::move(offers_[0]));
    offers_.clear();
    const auto opened = try_loading([&] { return file->read(); });
    if (!opened) return;
    ask_to_save_before("recovering the other world", [this, file, opened] {
        start_editing(*opened, [this, file] {
            autosave_.adopt(std::move(*file));
            editor_.notify("Recovered. Save to keep it.");
        });
    });
}

}  // namespace inkmine::editor
