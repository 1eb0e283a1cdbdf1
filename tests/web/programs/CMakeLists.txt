# Programs that the browser tests load.
add_custom_target(web-tests)
foreach(name trace counter)
    add_executable(test-${name} EXCLUDE_FROM_ALL ${name}.cpp)
    inkmine_configure(test-${name})
    target_link_libraries(test-${name} PRIVATE inkmine::engine)
    inkmine_web_page(test-${name})
    add_dependencies(web-tests test-${name})
endforeach()
