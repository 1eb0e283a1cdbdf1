find_package(SDL2 REQUIRED)
find_package(CLI11 REQUIRED)

inkmine_library(platform .)
target_link_libraries(inkmine_platform PUBLIC inkmine::gl inkmine::formats inkmine::sound PRIVATE SDL2::SDL2 CLI11::CLI11)
# The parser runs once, and takes three times as long to compile when optimised.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")
