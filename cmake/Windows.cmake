# The build for Windows, with mingw-w64 on Linux. Everything is linked statically, so a program needs no DLL but
# Windows' own.

enable_language(RC)

inkmine_borrow_engine_headers()
inkmine_borrow_headers(CLI11 CLI11::CLI11 CLI/CLI.hpp)
inkmine_borrow_headers(Catch2 Catch2::Catch2 catch2/catch.hpp)

inkmine_build_dependency(zlib)
inkmine_build_dependency(libpng1.6)
inkmine_build_dependency(cgif)
inkmine_build_dependency(tinyobjloader)
inkmine_build_dependency(libsdl2 ${INKMINE_SDL_OPTIONS})
if(INKMINE_PROGRAM)
    inkmine_build_dependency(libspectrum)
    inkmine_build_dependency(imgui)
    inkmine_build_dependency(libzip -DBUILD_SHARED_LIBS=OFF -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF
                             -DBUILD_DOC=OFF -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF -DENABLE_WINDOWS_CRYPTO=OFF
                             -DENABLE_GNUTLS=OFF -DENABLE_MBEDTLS=OFF -DENABLE_OPENSSL=OFF)
endif()
inkmine_find_only_dependencies()

add_compile_definitions(SDL_MAIN_HANDLED ZIP_STATIC _WIN32_WINNT=0x0A00)
# A library compiled as one unit can have more sections than an ordinary object file holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# The stack is as large as Linux's.
add_link_options(-static LINKER:--stack,8388608)

# Makes TARGET a program with no console, and gives it Inkmine's icon, a manifest and this description.
function(inkmine_windows_program target description)
    set(source "${PROJECT_SOURCE_DIR}/packaging/windows")
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/${target}.ico")
    find_program(INKMINE_PYTHON python3 REQUIRED)
    add_custom_command(OUTPUT "${icon}"
                       COMMAND "${INKMINE_PYTHON}" "${source}/make_icon.py" "${source}/../inkmine.svg" "${icon}"
                       DEPENDS "${source}/make_icon.py" "${source}/../inkmine.svg" VERBATIM)
    configure_file("${source}/program.rc.in" ${target}.rc @ONLY)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${target}.rc" PROPERTIES
                                OBJECT_DEPENDS "${icon};${source}/program.manifest")
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    target_link_options(${target} PRIVATE -mwindows -s)
endfunction()
