inkmine_test(world inkmine::game inkmine::samples)

if(WIN32)
    return()
endif()
# Debian's Python, because the first one on PATH may not see the python3-jsonschema package.
find_program(INKMINE_SCHEMA_PYTHON python3 HINTS /usr/bin)
file(GLOB worlds CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/worlds/*.world.json")
list(TRANSFORM worlds PREPEND "--instance=")
add_test(NAME world-schema
         COMMAND "${INKMINE_SCHEMA_PYTHON}" -m jsonschema ${worlds} "${PROJECT_SOURCE_DIR}/docs/world.schema.json")
set_tests_properties(world-schema PROPERTIES TIMEOUT ${timeout})
