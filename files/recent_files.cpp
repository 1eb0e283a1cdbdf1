#include "files/recent_files.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>

#include <algorithm>

namespace inkmine {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = "recent.txt";

bool listable(std::string_view line) {
    return line.size() < 4096 && to_path(line).is_absolute() &&
           std::ranges::none_of(line, [](unsigned char byte) { return byte < ' '; });
}

}  // namespace

RecentFiles::RecentFiles(std::shared_ptr<Storage> storage) : storage_{std::move(storage)} {
    read();
}

void RecentFiles::add(const fs::path& path) {
    if (!listable(path_text(path))) return;
    read();
    std::erase_if(paths_, [&](const fs::path& other) { return other == path || same_file(other, path); });
    paths_.insert(paths_.begin(), path);
    paths_.resize(std::min(paths_.size(), most));
    write();
}

void RecentFiles::remove(const fs::path& path) {
    read();
    std::erase(paths_, path);
    write();
}

void RecentFiles::clear() {
    paths_.clear();
    write();
}

void RecentFiles::read() {
    try {
        const std::optional<std::string> text = storage_->read(list_name, std::size_t{1} << 16);
        if (!text) return;
        paths_.clear();
        for (std::string_view rest = without_mark(*text); paths_.size() < most && !rest.empty();) {
            const std::string_view line = take_line(rest);
            if (listable(line) && std::ranges::count(paths_, to_path(line)) == 0)
                paths_.push_back(to_path(line));
        }
    } catch (const Error&) {
        // What is already in memory is the best there is.
    }
}

void RecentFiles::write() const {
    std::string lines;
    for (const fs::path& path : paths_) lines += path_text(path) + "\n";
    try {
        storage_->write(list_name, lines);
    } catch (const Error&) {
        // The list still serves until the editor closes.
    }
}

}  // namespace inkmine
