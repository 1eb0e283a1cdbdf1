find_package(nlohmann_json REQUIRED)

inkmine_library(world .)
target_link_libraries(inkmine_world PUBLIC inkmine::display inkmine::sound PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# At -O2, GCC leaves the JSON lexer a call for each character, and parsing takes over a quarter longer.
set_source_files_properties(file/json.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)
