#include <inkmine/base/error.hpp>
#include <inkmine/platform/output.hpp>

namespace inkmine {

std::unique_ptr<Output> open_terminal() {
    fail("--terminal is not available on Windows; leave it out to play in a window");
}

}  // namespace inkmine
