#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/storage.hpp>

#include <map>

namespace inkmine {
namespace {

namespace fs = std::filesystem;

class FolderStorage final : public Storage {
public:
    explicit FolderStorage(fs::path folder) : folder_{std::move(folder)} {}

    [[nodiscard]] bool has(std::string_view name) const override {
        std::error_code ignored;
        return fs::exists(file(name), ignored);
    }

    [[nodiscard]] std::optional<std::string> read(std::string_view name, std::size_t limit) const override {
        // Reading anything but a regular file, such as a pipe, might never end.
        if (std::error_code ignored; !fs::is_regular_file(file(name), ignored)) return {};
        return read_file(file(name), limit);
    }

    void write(std::string_view name, std::string_view text) override {
        if (folder_.empty()) fail("there is no settings folder");
        std::error_code ignored;  // If this fails then so does the writing, which says why.
        fs::create_directories(file(name).parent_path(), ignored);
        write_file(file(name), text);
    }

    void remove(std::string_view name) override {
        std::error_code error;
        if (has(name)) fs::remove(file(name), error);
        if (error) fail("{}: cannot remove it: {}", path_text(file(name)), error.message());
    }

private:
    [[nodiscard]] fs::path file(std::string_view name) const {
        return folder_.empty() ? fs::path{} : folder_ / to_path(name);
    }

    fs::path folder_;
};

class MemoryStorage final : public Storage {
public:
    [[nodiscard]] bool has(std::string_view name) const override { return texts_.contains(name); }

    [[nodiscard]] std::optional<std::string> read(std::string_view name, std::size_t limit) const override {
        const auto found = texts_.find(name);
        if (found == texts_.end()) return {};
        if (found->second.size() > limit) fail("{}: it is larger than the limit of {} bytes", name, limit);
        return found->second;
    }

    void write(std::string_view name, std::string_view text) override { texts_[std::string{name}] = text; }
    void remove(std::string_view name) override { texts_.erase(std::string{name}); }

private:
    std::map<std::string, std::string, std::less<>> texts_;
};

}  // namespace

std::shared_ptr<Storage> folder_storage(fs::path folder) {
    return std::make_shared<FolderStorage>(std::move(folder));
}

std::shared_ptr<Storage> memory_storage() {
    return std::make_shared<MemoryStorage>();
}

}  // namespace inkmine
