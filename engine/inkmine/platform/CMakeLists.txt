# The headers here are the interface. Each folder is a library that implements some of them, so that a port links only
# what it uses.
find_package(SDL2 REQUIRED)

# These five are all that a game or a program needs, on any system that has SDL.

inkmine_library(loop loop)
target_link_libraries(inkmine_loop PUBLIC inkmine::display)

inkmine_library(sdl sdl)
target_link_libraries(inkmine_sdl PUBLIC inkmine::loop PRIVATE SDL2::SDL2)

inkmine_library(audio audio)
target_link_libraries(inkmine_audio PUBLIC inkmine::sdl inkmine::sound PRIVATE SDL2::SDL2)
# A browser asks for samples between frames, on the same thread, so it needs them further ahead.
target_compile_definitions(inkmine_audio PRIVATE INKMINE_AUDIO_BUFFER_SCALE=$<IF:$<BOOL:${EMSCRIPTEN}>,2,1>)

include(CheckSymbolExists)
get_target_property(CMAKE_REQUIRED_INCLUDES SDL2::SDL2 INTERFACE_INCLUDE_DIRECTORIES)
check_symbol_exists(SDL_VIDEO_DRIVER_X11 SDL_config.h INKMINE_SDL_HAS_X11)
if(WIN32)
    inkmine_library(window window win32)
elseif(INKMINE_SDL_HAS_X11)
    inkmine_library(window window x11)
else()
    inkmine_library(window window no_x11)
endif()
target_link_libraries(inkmine_window PUBLIC inkmine::sdl inkmine::gl PRIVATE SDL2::SDL2)

inkmine_library(program program)
target_link_libraries(inkmine_program PUBLIC inkmine::audio)

# Every build has the browser's part, so that it is linted, but only a build for the browser can link it.
inkmine_library(browser browser)
target_link_libraries(inkmine_browser PUBLIC inkmine::program inkmine::window PRIVATE SDL2::SDL2)
set_target_properties(inkmine_browser PROPERTIES EXCLUDE_FROM_ALL ON)

# All of those that suit this system.
add_library(inkmine_platform INTERFACE)
add_library(inkmine::platform ALIAS inkmine_platform)
if(EMSCRIPTEN)
    target_link_libraries(inkmine_platform INTERFACE inkmine::browser)
    return()
endif()
target_link_libraries(inkmine_platform INTERFACE inkmine::command_line)

# The rest are for desktops.
find_package(CLI11 REQUIRED)

if(WIN32)
    inkmine_library(terminal no_terminal)
else()
    inkmine_library(terminal terminal)
endif()
target_link_libraries(inkmine_terminal PUBLIC inkmine::window)

inkmine_library(capture capture)
target_link_libraries(inkmine_capture PUBLIC inkmine::loop inkmine::formats)

inkmine_library(desktop desktop)
target_link_libraries(inkmine_desktop PUBLIC inkmine::program inkmine::terminal inkmine::capture PRIVATE SDL2::SDL2)

inkmine_library(command_line command_line)
# CLI11 is the slowest header to compile, and its code runs only once.
inkmine_optimise_less(inkmine_command_line 1)
target_link_libraries(inkmine_command_line PUBLIC inkmine::desktop PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)
