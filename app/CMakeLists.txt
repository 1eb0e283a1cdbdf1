find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(inkmine ${sources})
inkmine_configure(inkmine)
target_compile_definitions(inkmine PRIVATE "INKMINE_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(inkmine PRIVATE inkmine::check inkmine::game inkmine::formats inkmine::import inkmine::platform inkmine::samples inkmine::demos inkmine::editor CLI11::CLI11)
# The parser runs once, and takes three times as long to compile when optimised.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")
