# package.sh is slow, so .ci/run runs it instead.
add_test(NAME install
         COMMAND xvfb-run -a -s "-screen 0 1280x720x24 -noreset"
                 bash "${CMAKE_CURRENT_SOURCE_DIR}/install.sh" "$<TARGET_FILE:inkmine>")
# Whoever links these libraries needs the same compiler, and the sanitizers if they have them.
get_directory_property(link_options LINK_OPTIONS)
if(INKMINE_SANITIZE)
    list(APPEND link_options "${PROJECT_SOURCE_DIR}/cmake/keep_libraries.cpp")
endif()
list(JOIN link_options " " link_options)
set_tests_properties(install PROPERTIES TIMEOUT 600 RESOURCE_LOCK xvfb
                     ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};LDFLAGS=${link_options}")

# Never built here. It tells the linter how the user's programs are compiled.
add_library(install-user OBJECT EXCLUDE_FROM_ALL user/game.cpp user/hello.cpp user/portable.cpp)
inkmine_configure(install-user)
target_link_libraries(install-user PRIVATE inkmine::engine)
