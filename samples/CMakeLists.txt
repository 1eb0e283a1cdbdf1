# The sample worlds are compiled in, so the program finds them wherever it is.
add_library(inkmine_samples STATIC samples.cpp stock_sprites.cpp)
add_library(inkmine::samples ALIAS inkmine_samples)
inkmine_configure(inkmine_samples)
file(GLOB worlds CONFIGURE_DEPENDS worlds/*.world.json)
inkmine_embed(inkmine_samples inkmine sample_files ${worlds})
target_include_directories(inkmine_samples PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(inkmine_samples PUBLIC inkmine::world)

add_subdirectory(demos)
