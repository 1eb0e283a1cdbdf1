# Makes standalone games, for both the command and the editor, by joining a world to a copy of the runtime.
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

inkmine_library(exporter .)
target_link_libraries(inkmine_exporter PUBLIC inkmine::payload PRIVATE inkmine::pages inkmine::formats ZLIB::ZLIB
                      PkgConfig::libzip)
inkmine_embed(inkmine_exporter inkmine::exporter notice_files "${PROJECT_SOURCE_DIR}/packaging/game-notice.txt"
              "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/packaging/native-notices.txt"
              "${PROJECT_SOURCE_DIR}/packaging/engine-notices.txt")

# For a game's README. The runtime needs no later C library than the one that it is built with.
set(system "Linux on ${CMAKE_HOST_SYSTEM_PROCESSOR}")
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE glibc OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(glibc)
    string(APPEND system ", ${glibc} or later")
endif()

if(WIN32)
    set(own_system windows)
    set(runtime_folder runtimes)
else()
    set(own_system gnu_linux)
    file(RELATIVE_PATH runtime_folder "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/inkmine")
    if(NOT INKMINE_STATIC_GAMES)
        string(APPEND system ", libSDL2-2.0.so.0, libpng16.so.16, libz.so.1, libcgif.so.0, libstdc++.so.6")
    endif()
endif()
target_compile_definitions(inkmine_exporter PRIVATE INKMINE_OWN_SYSTEM=${own_system}
                           "INKMINE_RUNTIME_FOLDER=\"${runtime_folder}\""
                           "INKMINE_SYSTEM=\"${system}\"")
