# Builds one library whose own build cannot make it static for another system. RECIPE names the file here that says
# how, and SOURCE is the library's folder.
cmake_minimum_required(VERSION 3.25)
project(recipe LANGUAGES C CXX)

# static_library(NAME SOURCES pattern... HEADERS pattern... [LINKS flag]) builds and installs libNAME.a, with its headers and a
# pkg-config file named after the recipe. The patterns are relative to SOURCE.
function(static_library name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "SOURCES;HEADERS;LINKS")
    foreach(kind SOURCES HEADERS)
        list(TRANSFORM given_${kind} PREPEND "${SOURCE}/")
        file(GLOB ${kind} ${given_${kind}})
    endforeach()
    add_library(${name} STATIC ${SOURCES})
    target_include_directories(${name} PRIVATE "${SOURCE}" "${CMAKE_INSTALL_PREFIX}/include")
    install(TARGETS ${name} DESTINATION lib)
    install(FILES ${HEADERS} DESTINATION include)
    file(WRITE "${PROJECT_BINARY_DIR}/${RECIPE}.pc"
         "Name: ${RECIPE}\nDescription: ${RECIPE}\nVersion: 1\n"
         "Cflags: -I\"${CMAKE_INSTALL_PREFIX}/include\"\nLibs: -L\"${CMAKE_INSTALL_PREFIX}/lib\" -l${name} ${given_LINKS}\n")
    install(FILES "${PROJECT_BINARY_DIR}/${RECIPE}.pc" DESTINATION lib/pkgconfig)
endfunction()

include(${RECIPE}.cmake)
