# Real windows, on an X server of their own that is large enough for a dense screen.
add_executable(test-x11 x11_test.cpp)
inkmine_configure(test-x11)
inkmine_test_code(test-x11)
target_link_libraries(test-x11 PRIVATE inkmine::test_support inkmine::platform)
add_test(NAME x11 COMMAND xvfb-run -a -s "-screen 0 2560x1440x24 -dpi 96 -noreset"
                          $<TARGET_FILE:test-x11> --warn NoAssertions)
set_tests_properties(x11 PROPERTIES TIMEOUT 300 RESOURCE_LOCK xvfb
                     ENVIRONMENT "SDL_VIDEODRIVER=x11;INKMINE_SCRATCH_DISPLAY=1")
