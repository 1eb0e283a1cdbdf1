# Static libraries for exported games, and for builds that target another system. They are the versions that this
# machine's own packages have.

# They are kept outside the build folder, so that a clean build does not make them again.
set(INKMINE_CACHE "${PROJECT_SOURCE_DIR}/.cache" CACHE PATH "Where libraries' sources and builds are kept")
set(INKMINE_SOURCES "${INKMINE_CACHE}/sources")
set(INKMINE_DEPENDENCIES "${INKMINE_CACHE}/libraries/${CMAKE_SYSTEM_NAME}")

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

function(inkmine_borrow_engine_headers)
    inkmine_borrow_headers(fmt fmt::fmt-header-only fmt/core.h)
    inkmine_borrow_headers(glm glm::glm glm/glm.hpp)
    inkmine_borrow_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json.hpp)
    inkmine_borrow_headers(utf8cpp utf8cpp utf8cpp/utf8.h)
    set(UTFCPP_INCLUDE_DIR "${PROJECT_BINARY_DIR}/dependencies/headers/utf8cpp" PARENT_SCOPE)
endfunction()

# Builds the Debian source package NAME with the CMake options that follow, once, and installs it under
# INKMINE_DEPENDENCIES. It uses the library's own CMake project, unless there is a recipe for it in recipes/.
function(inkmine_build_dependency name)
    set(work "${INKMINE_DEPENDENCIES}/work/${name}")
    set(options -G "${CMAKE_GENERATOR}" "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}" -DCMAKE_BUILD_TYPE=MinSizeRel
        "-DCMAKE_INSTALL_PREFIX=${INKMINE_DEPENDENCIES}" "-DCMAKE_FIND_ROOT_PATH=${INKMINE_DEPENDENCIES}"
        "-DCMAKE_PREFIX_PATH=${INKMINE_DEPENDENCIES}" -DCMAKE_INSTALL_LIBDIR=lib ${ARGN})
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
    file(REMOVE_RECURSE "${work}")
    file(WRITE "${work}/${stamp}" "")
endfunction()

# Makes find_package and pkg-config find those libraries, and not this machine's own.
macro(inkmine_find_only_dependencies)
    list(PREPEND CMAKE_FIND_ROOT_PATH "${INKMINE_DEPENDENCIES}")
    list(PREPEND CMAKE_PREFIX_PATH "${INKMINE_DEPENDENCIES}")
    set(ENV{PKG_CONFIG_LIBDIR} "${INKMINE_DEPENDENCIES}/lib/pkgconfig")
endmacro()

# A static SDL, without the parts that Inkmine never uses.
set(INKMINE_SDL_OPTIONS -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_RENDER=OFF -DSDL_HAPTIC=OFF -DSDL_SENSOR=OFF -DSDL_POWER=OFF
    -DSDL_LOCALE=OFF -DSDL_VULKAN=OFF)
