find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libspectrum REQUIRED IMPORTED_TARGET libspectrum)

# libspectrum is under the GPL, so no other library of the engine may link this one.
inkmine_library(import .)
target_link_libraries(inkmine_import PUBLIC inkmine::game PRIVATE inkmine::formats PkgConfig::libspectrum ZLIB::ZLIB)
