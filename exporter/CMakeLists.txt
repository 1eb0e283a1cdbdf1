# Makes standalone games, for both the command and the editor, by joining a world to a copy of the runtime.
inkmine_library(exporter .)
target_link_libraries(inkmine_exporter PUBLIC inkmine::player)
inkmine_embed(inkmine_exporter inkmine::exporter notice_files
              "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/packaging/engine-notices.txt")

file(RELATIVE_PATH runtime_folder "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/inkmine")
target_compile_definitions(inkmine_exporter PRIVATE
                           "INKMINE_RUNTIME_NAME=\"inkmine-runtime${CMAKE_EXECUTABLE_SUFFIX}\""
                           "INKMINE_RUNTIME_FOLDER=\"${runtime_folder}\""
                           "INKMINE_PROCESSOR=\"${CMAKE_SYSTEM_PROCESSOR}\"")
