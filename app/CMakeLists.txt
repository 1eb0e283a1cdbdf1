find_package(CLI11 REQUIRED)

# The menu's pages are a library, so that tests can work them. They ask for the editor, but do not link it.
inkmine_library(menu menu)
inkmine_optimise_less(inkmine_menu 1)
target_link_libraries(inkmine_menu PUBLIC inkmine::pages inkmine::files inkmine::samples inkmine::demos)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(inkmine ${sources})
inkmine_configure(inkmine)
inkmine_unite(inkmine)
inkmine_optimise_less(inkmine 1)
target_compile_definitions(inkmine PRIVATE "INKMINE_VERSION=\"${INKMINE_VERSION}\"")
target_link_libraries(inkmine PRIVATE inkmine::check inkmine::game inkmine::formats inkmine::import inkmine::platform inkmine::player inkmine::samples inkmine::demos inkmine::editor inkmine::menu CLI11::CLI11 inkmine::exporter)
add_dependencies(inkmine inkmine-runtime)

if(WIN32)
    inkmine_windows_program(inkmine "Inkmine")
    add_executable(inkmine-console windows/console_launcher.cpp)
    inkmine_configure(inkmine-console)
    set_target_properties(inkmine-console PROPERTIES OUTPUT_NAME inkmine SUFFIX .com IMPORT_SUFFIX .com.a)
    add_dependencies(inkmine inkmine-console)
endif()
