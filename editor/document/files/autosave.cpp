#include "editor/document/files/autosave.hpp"

#include <utility>

namespace inkmine::editor {
namespace {

constexpr Autosave::Time retry_delay{10};

}  // namespace

Autosave::Autosave(std::filesystem::path settings)
    : settings_{std::move(settings)}, worker_{[this] { work(); }} {}

Autosave::~Autosave() {
    {
        const std::scoped_lock lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_all();
    worker_.join();
}

Autosave::Time Autosave::update(const Document& document, const Origin& origin, Time now) {
    if (!document.unsaved()) {
        if (written_ != Revision{}) discard();
        return due_ = Time::max();
    }
    if (document.revision() != written_) due_ = std::min(due_, now + delay);
    if (now >= due_) {
        write(document, origin);
        due_ = Time::max();
        look_again_ = now + delay;  // By then the worker will have reported any failure.
    }
    const std::scoped_lock lock{mutex_};
    if (failing_) due_ = std::min(due_, now + retry_delay);
    return now < look_again_ ? std::min(due_, look_again_) : due_;
}

void Autosave::write(const Document& document, const Origin& origin) {
    const std::scoped_lock lock{mutex_};
    if (document.revision() == written_ && !failing_) return;
    to_write_ = Opened{document.world(), origin};
    written_ = document.revision();
    changed_.notify_all();
}

void Autosave::discard() {
    const std::scoped_lock lock{mutex_};
    to_write_.reset();
    to_remove_ = true;
    written_ = {};
    changed_.notify_all();
}

void Autosave::adopt(RecoveryFile file) {
    discard();
    wait();
    file_ = std::move(file);
}

void Autosave::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return !busy_ && !to_write_ && !to_remove_; });
}

std::optional<std::string> Autosave::take_failure() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(failure_, {});
}

void Autosave::work() {
    std::unique_lock lock{mutex_};
    for (;;) {
        changed_.wait(lock, [this] { return stopping_ || to_write_ || to_remove_; });
        if (!to_write_ && !to_remove_) return;
        std::optional<Opened> copy = std::exchange(to_write_, {});
        const bool remove = std::exchange(to_remove_, false);
        busy_ = true;
        lock.unlock();

        if (remove && file_) std::exchange(file_, {})->remove();
        std::optional<std::string> failure;
        try {
            if (copy && !file_) file_ = RecoveryFile::create(settings_);
            if (copy) file_->write(copy->world, copy->origin);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        copy.reset();

        lock.lock();
        if (failure && !failing_) failure_ = failure;
        failing_ = failure.has_value();
        busy_ = false;
        changed_.notify_all();
    }
}

}  // namespace inkmine::editor
