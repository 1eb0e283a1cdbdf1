#pragma once

namespace inkmine {

/// Makes the calling thread, and those that it starts, give way to the program's others. It does nothing
/// on a system whose threads have no priorities of their own.
void work_in_background();

}  // namespace inkmine
