find_package(PNG 1.6 REQUIRED)

inkmine_library(formats .)
# Each format is a file of its own in the library, so that a program links only the libraries of those it uses.
set_target_properties(inkmine_formats PROPERTIES UNITY_BUILD OFF)
target_link_libraries(inkmine_formats PUBLIC inkmine::display PRIVATE PNG::PNG)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)
target_link_libraries(inkmine_formats PRIVATE PkgConfig::cgif)

find_package(tinyobjloader REQUIRED)
target_link_libraries(inkmine_formats PRIVATE tinyobjloader::tinyobjloader)
