# Each NAME.journey.sh works the shipped program in a real window, on an X server of its own.
file(GLOB journeys CONFIGURE_DEPENDS *.journey.sh)
foreach(journey IN LISTS journeys)
    get_filename_component(name "${journey}" NAME_WE)
    add_test(NAME journey-${name}
             COMMAND xvfb-run -a -s "-screen 0 1280x720x24 -noreset" bash "${journey}" "$<TARGET_FILE:inkmine>")
    # Two xvfb-runs that start together may pick the same display.
    set_tests_properties(journey-${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK xvfb)
endforeach()
