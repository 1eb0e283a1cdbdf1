find_package(PNG 1.6 REQUIRED)

inkmine_library(formats .)
target_link_libraries(inkmine_formats PUBLIC inkmine::display PRIVATE PNG::PNG)
