# The document and its history know nothing of windows or ImGui.
find_package(Threads REQUIRED)
inkmine_library(document document)
inkmine_optimise_less(inkmine_document 1)
target_include_directories(inkmine_document PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(inkmine_document PUBLIC inkmine::check inkmine::files inkmine::formats inkmine::samples Threads::Threads)

find_package(PkgConfig REQUIRED)
# Newer builds of ImGui come with a CMake package, and Debian 12's with a pkg-config file.
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()
foreach(weight Regular Semibold)
    find_file(INKMINE_FONT_${weight} NAMES OpenSans-${weight}.ttf OpenSans-Bold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/open-sans open-sans TTF)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/editor/document/")
add_library(inkmine_editor STATIC ${sources})
add_library(inkmine::editor ALIAS inkmine_editor)
inkmine_configure(inkmine_editor)
inkmine_unite(inkmine_editor)
# The panels spend their time in ImGui and the engine.
inkmine_optimise_less(inkmine_editor g)
inkmine_embed(inkmine_editor inkmine::editor::ui font_files "${INKMINE_FONT_Regular}" "${INKMINE_FONT_Semibold}")
target_link_libraries(inkmine_editor PUBLIC inkmine::document inkmine::platform PRIVATE imgui::imgui inkmine::exporter ${CMAKE_DL_LIBS})


file(GLOB_RECURSE layered CONFIGURE_DEPENDS *.cpp *.hpp)
add_custom_command(
    OUTPUT layers_checked
    COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch layers_checked
    DEPENDS ${layered} check_layers.cmake
    COMMENT "Checking the editor's layers"
    VERBATIM)
target_sources(inkmine_editor PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/layers_checked")
