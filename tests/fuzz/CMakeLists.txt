# The targets are a library, which the tests run on fixed inputs and libFuzzer on its own. See docs/testing.md.
inkmine_library(fuzzing targets)
inkmine_test_code(inkmine_fuzzing)
target_link_libraries(inkmine_fuzzing PUBLIC inkmine::test_support inkmine::document inkmine::player inkmine::import)
find_package(ZLIB REQUIRED)
target_link_libraries(inkmine_fuzzing PRIVATE ZLIB::ZLIB)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libspectrum REQUIRED IMPORTED_TARGET libspectrum)
target_sources(inkmine_fuzzing PRIVATE ../import/images.cpp)
target_link_libraries(inkmine_fuzzing PRIVATE PkgConfig::libspectrum)

inkmine_test(fuzz inkmine::fuzzing)

# Every preset compiles the entry points, so that they are linted.
inkmine_library(fuzzer_entry entry)
target_link_libraries(inkmine_fuzzer_entry PUBLIC inkmine::fuzzing)
if(INKMINE_SANITIZE)
    add_executable(fuzzer $<TARGET_OBJECTS:inkmine_fuzzer_entry>)
    target_link_libraries(fuzzer PRIVATE inkmine::fuzzing -fsanitize=fuzzer)
endif()
