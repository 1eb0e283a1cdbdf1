find_package(nlohmann_json REQUIRED)

inkmine_library(world .)
target_link_libraries(inkmine_world PUBLIC inkmine::display inkmine::sound PRIVATE nlohmann_json::nlohmann_json)
