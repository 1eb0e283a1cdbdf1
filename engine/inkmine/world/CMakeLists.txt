find_package(nlohmann_json REQUIRED)

inkmine_library(world .)
target_link_libraries(inkmine_world PUBLIC inkmine::display inkmine::sound PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
