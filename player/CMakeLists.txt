# All that lies between a World and somebody playing it. It knows nothing of the editor, the importer or the samples.

# The part that runs anywhere, given an Output and a Storage.
inkmine_library(pages pages storage ui)
target_include_directories(inkmine_pages PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(inkmine_pages PUBLIC inkmine::game inkmine::audio)

# `run_game`, which runs the pages on a desktop or in a web page.
if(EMSCRIPTEN)
    inkmine_library(player browser)
    target_link_libraries(inkmine_player PUBLIC inkmine::pages inkmine::browser)
else()
    inkmine_library(player desktop)
    target_link_libraries(inkmine_player PUBLIC inkmine::pages inkmine::desktop)
    inkmine_lint_only(browser_player browser/player.cpp)
endif()
