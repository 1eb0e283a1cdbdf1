find_package(PkgConfig REQUIRED)
pkg_check_modules(libspectrum REQUIRED IMPORTED_TARGET libspectrum)

inkmine_test(import inkmine::import PkgConfig::libspectrum)
target_sources(test-import PRIVATE ../app/program.cpp)
target_compile_definitions(test-import PRIVATE "INKMINE_PROGRAM=\"$<TARGET_FILE:inkmine>\"")
add_dependencies(test-import inkmine)
