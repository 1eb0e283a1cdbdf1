# find_package(inkmine) gives inkmine::engine, and a target for each of its layers, such as inkmine::display.
# They are static libraries, so whoever links them also links what they use.

include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(SDL2)
find_dependency(PNG 1.6)
find_dependency(ZLIB)
find_dependency(tinyobjloader)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(cgif QUIET IMPORTED_TARGET cgif)
if(NOT cgif_FOUND)
    set(inkmine_FOUND FALSE)
    set(inkmine_NOT_FOUND_MESSAGE "Inkmine needs cgif, which Debian packages as libcgif-dev.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/inkmine-targets.cmake")
# fmt's implementation is compiled into inkmine::base, so only its headers are needed.
target_include_directories(inkmine::base INTERFACE "$<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>")
