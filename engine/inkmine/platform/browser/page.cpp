#include <inkmine/base/printable.hpp>
#include <inkmine/platform/browser.hpp>
#include <inkmine/platform/browser/bridge.hpp>

namespace inkmine::browser {

std::string page_data() {
    return result_of(page_get_data());
}

std::string page_path() {
    return result_of(page_get_path());
}

void show_notices() {
    page_show_notices();
}

void show_failure(const std::string& message) {
    page_fail(printable_lines(message).c_str());
}

}  // namespace inkmine::browser
