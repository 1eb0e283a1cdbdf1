#include "files/folder_listing.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/system/system.hpp>

#include <algorithm>
#include <tuple>

namespace inkmine {

namespace fs = std::filesystem;

std::vector<FolderEntry> list_folder(const fs::path& folder, std::span<const std::string> extensions) {
    std::vector<std::tuple<bool, std::string, std::string>> found;  // In the order of sorting.
    std::error_code error, ignored;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        const std::string name = path_text(entry->path().filename());
        const bool file = !entry->is_directory(ignored);
        const bool wanted =
            (!file || has_extension(entry->path(), extensions)) && !os::is_hidden(entry->path());
        if (wanted || extensions.empty()) found.emplace_back(file, lower_case(name), name);
    }
    if (error) fail("{}: cannot read this folder: {}", path_text(folder), error.message());
    std::sort(found.begin(), found.end());

    std::vector<FolderEntry> entries;
    entries.reserve(found.size());
    for (auto& [file, key, name] : found) entries.push_back({std::move(name), !file});
    return entries;
}

bool has_extension(const fs::path& path, std::span<const std::string> extensions) {
    const std::string name = lower_case(path_text(path.filename()));
    return std::ranges::any_of(extensions, [&](const std::string& ending) { return name.ends_with(ending); });
}

fs::path with_extension(const fs::path& path, const std::string& extension) {
    if (has_extension(path, {&extension, 1})) return path;
    const std::string own = lower_case(path_text(path.extension()));
    const bool partial = own == "." || extension.starts_with(own + ".") || extension.ends_with(own);
    return path.parent_path() / to_path(path_text(partial ? path.stem() : path.filename()) + extension);
}

fs::path typed_path(const fs::path& folder, std::string_view typed) {
    // Explorer's "Copy as path" puts quotes round it.
    if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"'))
        typed = typed.substr(1, typed.size() - 2);
    const bool from_home = !typed.empty() && *to_path(typed).begin() == "~";
    const fs::path whole = from_home ? to_path(path_text(home_folder()) + std::string{typed.substr(1)})
                                     : folder / to_path(typed);
    const fs::path normal = whole.lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

fs::path nearest_folder(const fs::path& path) {
    std::error_code error;
    fs::path folder = typed_path(fs::current_path(error), path_text(path));
    while (!is_folder(folder) && folder.has_relative_path()) folder = folder.parent_path();
    return folder.empty() ? home_folder() : folder;
}

fs::path home_folder() {
    const fs::path home = os::home_folder();
    return home.empty() ? "/" : home;
}

std::string short_path_text(const fs::path& path) {
    const std::string text = path_text(path), home = path_text(home_folder());
    return text.starts_with(home + char{fs::path::preferred_separator}) ? "~" + text.substr(home.size())
                                                                        : text;
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_present(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) fail("{}: cannot make the folder: {}", path_text(path), error.message());
}

}  // namespace inkmine
