find_package(nlohmann_json REQUIRED)

inkmine_test(app inkmine::world inkmine::formats inkmine::menu nlohmann_json::nlohmann_json inkmine::exporter)
target_compile_definitions(test-app PRIVATE "INKMINE_PROGRAM=\"$<TARGET_FILE:inkmine>\""
                           INKMINE_STATIC_GAMES=$<BOOL:${INKMINE_STATIC_GAMES}>)
add_dependencies(test-app inkmine)
