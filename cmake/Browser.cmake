# The build for the browser, with Emscripten.

include("${CMAKE_CURRENT_LIST_DIR}/Sources.cmake")

inkmine_borrow_headers(fmt fmt::fmt-header-only fmt/core.h)
inkmine_borrow_headers(glm glm::glm glm/glm.hpp)
inkmine_borrow_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json.hpp)
inkmine_borrow_headers(utf8cpp utf8cpp utf8cpp/utf8.h)
set(UTFCPP_INCLUDE_DIR "${PROJECT_BINARY_DIR}/dependencies/headers/utf8cpp")

inkmine_build_dependency(zlib -DCMAKE_C_FLAGS=-flto)
# Without its renderer and most of its blitters, SDL is a third of the size.
inkmine_build_dependency(libsdl2 -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_RENDER=OFF -DSDL_HAPTIC=OFF -DSDL_SENSOR=OFF
                         -DSDL_POWER=OFF -DSDL_LOCALE=OFF -DSDL_HIDAPI=OFF -DSDL_VIRTUAL_JOYSTICK=OFF -DSDL_OFFSCREEN=OFF
                         -DSDL_DUMMYVIDEO=OFF -DSDL_DISKAUDIO=OFF -DSDL_DUMMYAUDIO=OFF -DSDL_SYSTEM_ICONV=OFF
                         "-DCMAKE_C_FLAGS=-flto -DSDL_LEAN_AND_MEAN=1")
list(PREPEND CMAKE_FIND_ROOT_PATH "${INKMINE_DEPENDENCIES}")
list(PREPEND CMAKE_PREFIX_PATH "${INKMINE_DEPENDENCIES}")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

add_compile_options(-flto -fwasm-exceptions)

# inkmine_web_page(TARGET) makes TARGET.html, which holds the whole of the program TARGET.
# With FOR_EXPORT, the name, icon and data are left for the exporter to fill in.
function(inkmine_web_page target)
    get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
    file(GLOB_RECURSE parts "${root}/web/*" "${root}/packaging/*")
    target_compile_options(${target} PRIVATE -flto -fwasm-exceptions)
    target_link_options(${target} PRIVATE -flto -fwasm-exceptions "SHELL:--js-library \"${root}/web/bridge.js\""
                        -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=loadProgram -sFILESYSTEM=0 -sINVOKE_RUN=0
                        -sEXPORTED_RUNTIME_METHODS=callMain -sDYNAMIC_EXECUTION=0
                        -sMALLOC=emmalloc -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
    # A browser compiles each function when it is first called. Inlining while linking makes huge ones, full of code
    # that never runs, and the first frame then comes 40% later.
    target_link_options(${target} PRIVATE LINKER:--lto-O0 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0)
    set_target_properties(${target} PROPERTIES LINK_DEPENDS "${parts}")
    find_program(INKMINE_PYTHON python3 REQUIRED)
    add_custom_command(TARGET ${target} POST_BUILD
                       COMMAND "${INKMINE_PYTHON}" "${root}/web/make_page.py" "$<TARGET_FILE:${target}>" ${ARGN}
                       VERBATIM)
endfunction()
