# The libraries for a build that targets another system. They are the versions that the system's own build uses.

# Gives the headers of this machine's copy of a header-only library to the target TARGET and to
# find_package(PACKAGE). They are linked into a folder of their own, since the C library's lie beside them.
function(inkmine_borrow_headers package target header)
    find_path(INKMINE_HEADERS_${package} ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH
              REQUIRED)
    get_filename_component(folder ${header} DIRECTORY)
    set(headers "${PROJECT_BINARY_DIR}/dependencies/headers")
    file(MAKE_DIRECTORY "${headers}")
    file(CREATE_LINK "${INKMINE_HEADERS_${package}}/${folder}" "${headers}/${folder}" SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${headers}")
    string(TOLOWER ${package} name)
    file(TOUCH "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config.cmake")
endfunction()

# Builds the Debian source package NAME with the CMake options that follow, once, and installs it under
# INKMINE_DEPENDENCIES. It uses the library's own CMake project, unless there is a recipe for it in recipes/.
set(INKMINE_DEPENDENCIES "${PROJECT_BINARY_DIR}/dependencies/prefix")
set(INKMINE_SOURCES "${PROJECT_SOURCE_DIR}/.cache/sources" CACHE PATH "Where the libraries' sources are kept")
function(inkmine_build_dependency name)
    set(work "${PROJECT_BINARY_DIR}/dependencies/${name}")
    # Compiling alone answers the libraries' questions about the system, and is several times faster than linking.
    set(options -G "${CMAKE_GENERATOR}" "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}" -DCMAKE_BUILD_TYPE=MinSizeRel
        "-DCMAKE_INSTALL_PREFIX=${INKMINE_DEPENDENCIES}" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY ${ARGN})
    set(recipes "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/recipes")
    set(recipe "")
    if(EXISTS "${recipes}/${name}.cmake")
        file(READ "${recipes}/${name}.cmake" recipe)
    endif()
    string(SHA1 stamp "${options}${recipe}")
    if(EXISTS "${work}/${stamp}")
        return()
    endif()
    message(STATUS "Building ${name} for ${CMAKE_SYSTEM_NAME}, which is done only once")
    execute_process(COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fetch-source" ${name} "${INKMINE_SOURCES}"
                    COMMAND_ERROR_IS_FATAL ANY)
    set(source "${INKMINE_SOURCES}/${name}")
    if(recipe)
        list(APPEND options -DRECIPE=${name} "-DSOURCE=${source}")
        set(source "${recipes}")
    endif()
    file(REMOVE_RECURSE "${work}")
    foreach(step "-S;${source};-B;${work};${options}" "--build;${work};--target;install")
        execute_process(COMMAND "${CMAKE_COMMAND}" ${step} OUTPUT_VARIABLE log ERROR_VARIABLE log RESULT_VARIABLE failed)
        if(failed)
            message(FATAL_ERROR "${name} did not build:\n${log}")
        endif()
    endforeach()
    file(TOUCH "${work}/${stamp}")
endfunction()
