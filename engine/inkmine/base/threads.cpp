#include <inkmine/base/threads.hpp>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace inkmine {

void work_in_background() {
#ifdef __linux__
    // Elsewhere this would slow the whole process.
    setpriority(PRIO_PROCESS, 0, 19);
#endif
}

}  // namespace inkmine
