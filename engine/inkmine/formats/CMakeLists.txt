find_package(PNG 1.6 REQUIRED)

inkmine_library(formats .)
target_link_libraries(inkmine_formats PUBLIC inkmine::display PRIVATE PNG::PNG)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)
target_link_libraries(inkmine_formats PRIVATE PkgConfig::cgif)

find_package(tinyobjloader REQUIRED)
target_link_libraries(inkmine_formats PRIVATE tinyobjloader::tinyobjloader)
