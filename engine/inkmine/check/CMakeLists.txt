find_package(Threads REQUIRED)

inkmine_library(check .)
target_link_libraries(inkmine_check PUBLIC inkmine::game Threads::Threads)
