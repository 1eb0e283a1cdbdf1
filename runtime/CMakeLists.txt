if(EMSCRIPTEN)
    # The page that an exported web game is a copy of.
    add_executable(inkmine-runtime web_main.cpp)
    inkmine_configure(inkmine-runtime)
    target_link_libraries(inkmine-runtime PRIVATE inkmine::player)
    inkmine_web_page(inkmine-runtime FOR_EXPORT)
    return()
endif()
inkmine_lint_only(web_runtime web_main.cpp)

# How a world is attached to the runtime. The exporter writes this, and the runtime reads it.
add_library(inkmine_payload STATIC payload.cpp)
add_library(inkmine::payload ALIAS inkmine_payload)
inkmine_configure(inkmine_payload)
target_include_directories(inkmine_payload PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(inkmine_payload PUBLIC inkmine::world)

# The program that an exported game is a copy of. It must never link the editor, the importer or the samples.
add_executable(inkmine-runtime main.cpp)
inkmine_configure(inkmine-runtime)
target_link_libraries(inkmine-runtime PRIVATE inkmine::payload inkmine::player inkmine::command_line)

if(WIN32)
    # The exporter writes the game's name over this description, so it is as long as a name may be.
    string(REPEAT "#" 64 room_for_a_name)
    inkmine_windows_program(inkmine-runtime "${room_for_a_name}")
    return()
endif()

# A game brings its own SDL, libpng, zlib, cgif and C++ library. They come before the shared ones that the engine names,
# which the linker then drops. SDL loads whichever libraries for windows and sound the player has.
find_program(INKMINE_APT apt-get)
if(INKMINE_APT AND NOT INKMINE_SANITIZE)
    set(usually ON)
endif()
option(INKMINE_STATIC_GAMES "Link the Linux runtime with libraries built from source packages" ${usually})
target_link_options(inkmine-runtime PRIVATE LINKER:--as-needed)
if(INKMINE_STATIC_GAMES)
    inkmine_build_dependency(zlib)
    inkmine_build_dependency(libpng1.6)
    inkmine_build_dependency(cgif)
    inkmine_build_dependency(libsdl2 ${INKMINE_SDL_OPTIONS} -DSDL_JACK=OFF -DSDL_ESD=OFF -DSDL_ARTS=OFF -DSDL_NAS=OFF
                             -DSDL_SNDIO=OFF -DSDL_OSS=OFF -DSDL_LIBSAMPLERATE=OFF -DSDL_HIDAPI_LIBUSB=OFF)
    set(libraries SDL2 png16 z cgif)
    list(TRANSFORM libraries REPLACE ".+" "${INKMINE_DEPENDENCIES}/lib/lib\\0.a")
    list(JOIN libraries "," libraries)
    target_link_options(inkmine-runtime PRIVATE "LINKER:--whole-archive,${libraries},--no-whole-archive" -static-libstdc++
                        -static-libgcc LINKER:--gc-sections)
endif()
