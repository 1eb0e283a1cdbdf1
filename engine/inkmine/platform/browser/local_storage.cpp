#include <inkmine/base/error.hpp>
#include <inkmine/platform/browser.hpp>
#include <inkmine/platform/browser/bridge.hpp>

namespace inkmine::browser {
namespace {

class LocalStorage final : public Storage {
public:
    [[nodiscard]] bool has(std::string_view name) const override {
        return page_get_stored(key(name).c_str()) >= 0;
    }

    [[nodiscard]] std::optional<std::string> read(std::string_view name, std::size_t limit) const override {
        const int length = page_get_stored(key(name).c_str());
        if (length < 0) return {};
        if (static_cast<std::size_t>(length) > limit)
            fail("{}: it is larger than the limit of {} bytes", name, limit);
        return result_of(length);
    }

    void write(std::string_view name, std::string_view text) override {
        require_done(page_store(key(name).c_str(), text.data(), text.size()));
    }

    void remove(std::string_view name) override {
        if (has(name)) require_done(page_remove_stored(key(name).c_str()));
    }

private:
    static std::string key(std::string_view name) { return fmt::format("inkmine/{}", name); }

    static void require_done(int result) {
        if (StoreResult{result} == StoreResult::full) fail("the browser's storage is full");
        if (StoreResult{result} != StoreResult::done) fail("the browser allows no storage here");
    }
};

}  // namespace

std::shared_ptr<Storage> local_storage() {
    return std::make_shared<LocalStorage>();
}

}  // namespace inkmine::browser
