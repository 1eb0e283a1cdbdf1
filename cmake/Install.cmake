# What `cmake --install` and `cpack` deliver. Nothing in it holds an absolute path, so an install can be moved.

include(CMakePackageConfigHelpers)

# The engine.

set(libraries system base display sound formats gl loop sdl audio window program terminal capture desktop command_line
              platform world game check pages player engine)
foreach(name IN LISTS libraries)
    set_target_properties(inkmine_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS inkmine_${name} EXPORT inkmine ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/inkmine")
endforeach()

install(DIRECTORY engine/inkmine TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp"
        REGEX "/engine/inkmine/(import|world/file|system/windows)$" EXCLUDE)
target_include_directories(inkmine_base INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
# These are included as "player/player.hpp", which is too common a name for the top of the system's folder.
install(DIRECTORY player DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/inkmine/front" FILES_MATCHING PATTERN "*.hpp")
target_include_directories(inkmine_pages INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/inkmine/front>")

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/inkmine")
install(EXPORT inkmine NAMESPACE inkmine:: FILE inkmine-targets.cmake DESTINATION "${package}")
write_basic_package_version_file(package/inkmine-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/inkmine-config.cmake "${PROJECT_BINARY_DIR}/package/inkmine-config-version.cmake"
        DESTINATION "${package}")

set(notices LICENSE packaging/engine-notices.txt)
if(INKMINE_PROGRAM)
    list(INSERT notices 1 packaging/program-notices.txt packaging/native-notices.txt packaging/web-notices.txt)
endif()
set(copyright "")
foreach(notice IN LISTS notices)
    file(READ "${PROJECT_SOURCE_DIR}/${notice}" text)
    string(APPEND copyright "\n${text}")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notices})
file(CONFIGURE OUTPUT package/copyright CONTENT "Inkmine is under the zlib licence.\n@copyright@" @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/copyright" TYPE DOC)

if(NOT INKMINE_PROGRAM)
    return()
endif()

# The program.

# Libraries from outside the system's folders must still be found once it is installed.
set_target_properties(inkmine PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS inkmine)
install(TARGETS inkmine-runtime DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/inkmine")
install(FILES "${PROJECT_BINARY_DIR}/inkmine-runtime.html" "${PROJECT_BINARY_DIR}/inkmine-runtime.exe"
        DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/inkmine" OPTIONAL)
install(DIRECTORY samples/worlds/ DESTINATION "${CMAKE_INSTALL_DATADIR}/inkmine/samples")
install(FILES docs/world.schema.json DESTINATION "${CMAKE_INSTALL_DATADIR}/inkmine")
install(FILES packaging/inkmine.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/inkmine.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_CONTACT "The Inkmine authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Play and make platform games in the style of the ZX Spectrum")
set(CPACK_PACKAGE_DESCRIPTION
    "Inkmine plays, edits and checks Miner Willy-style games, and exports them as\nstandalone programs. It comes with sample games, and with its display engine\nas a C++ library.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see the libraries that are loaded while running.
set(depends
    libgl1 libegl1  # SDL's OpenGL: on X11, and on Wayland or with no display.
    libudev1        # SDL finds pads as they are plugged in.
    libdbus-1-3     # SDL reaches the input method and the screen saver.
    libwayland-client0 libasound2  # SDL's drivers for Wayland and ALSA.
    libx11-6 libxkbcommon0         # The engine calls these itself.
    hicolor-icon-theme)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# SDL runs it to show a message box, but only with its Wayland driver.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS zenity)
# What inkmine-config.cmake looks for. Only programmers need it.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "cmake, g++, pkg-config, libsdl2-dev, libfmt-dev, libpng-dev, zlib1g-dev, libcgif-dev, libtinyobjloader-dev")
include(CPack)
