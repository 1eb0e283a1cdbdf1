# Programs that show `inkmine::run` in a browser. `./run page FILE.cpp` sets INKMINE_PAGE_SOURCE.
set(INKMINE_PAGE_SOURCE "" CACHE FILEPATH "A program to build as the target page")
if(EXISTS "${INKMINE_PAGE_SOURCE}")
    add_executable(page EXCLUDE_FROM_ALL "${INKMINE_PAGE_SOURCE}")
    target_link_libraries(page PRIVATE inkmine::engine)
    inkmine_web_page(page)
endif()

file(CONFIGURE OUTPUT cards_main.cpp CONTENT [[
#include "samples/demos/cards.cpp"
int main(int argc, char** argv) { return inkmine::run(argc, argv, inkmine::demos::cards()); }
]])
add_executable(cards EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/cards_main.cpp")
target_link_libraries(cards PRIVATE inkmine::engine)
inkmine_web_page(cards)

if(INKMINE_TESTS)
    add_subdirectory(../tests/web/programs tests)
endif()
