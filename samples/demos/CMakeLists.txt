# Each NAME.cpp here defines `Program inkmine::demos::NAME()`, and is thereby `inkmine demo NAME`.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(list "")
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    string(APPEND list "INKMINE_DEMO(${name})\n")
endforeach()
file(CONFIGURE OUTPUT demo_list.inc CONTENT "${list}")

inkmine_library(demos .)
target_sources(inkmine_demos PRIVATE ../demos.cpp)
target_include_directories(inkmine_demos PUBLIC "${PROJECT_SOURCE_DIR}" PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(inkmine_demos PUBLIC inkmine::platform inkmine::formats)

file(GLOB models CONFIGURE_DEPENDS *.obj *.mtl)
inkmine_embed(inkmine_demos inkmine::demos model_files ${models})

file(GLOB shaders CONFIGURE_DEPENDS *.glsl)
inkmine_embed(inkmine_demos inkmine::demos demo_shaders ${shaders})
