add_executable(titled-window titled_window.cpp)
inkmine_configure(titled-window)
inkmine_test_code(titled-window)
target_link_libraries(titled-window PRIVATE inkmine::window)
