# The build for the browser, with Emscripten.

inkmine_borrow_engine_headers()
inkmine_build_dependency(zlib -DCMAKE_C_FLAGS=-flto)
# A page needs few of SDL's drivers and none of its blitters. Compiling alone answers SDL's questions about the system,
# and is faster than linking.
inkmine_build_dependency(libsdl2 ${INKMINE_SDL_OPTIONS} -DSDL_HIDAPI=OFF -DSDL_VIRTUAL_JOYSTICK=OFF -DSDL_OFFSCREEN=OFF
                         -DSDL_DUMMYVIDEO=OFF -DSDL_DISKAUDIO=OFF -DSDL_DUMMYAUDIO=OFF -DSDL_SYSTEM_ICONV=OFF
                         "-DCMAKE_C_FLAGS=-flto -DSDL_LEAN_AND_MEAN=1" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
inkmine_find_only_dependencies()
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
