#include <inkmine/base/threads.hpp>
#include <inkmine/system/system.hpp>

namespace inkmine {

void work_in_background() {
    os::lower_thread_priority();
}

}  // namespace inkmine
