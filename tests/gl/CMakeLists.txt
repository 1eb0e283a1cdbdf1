include(context/Checks.cmake)
find_package(SDL2 REQUIRED)

inkmine_test(gl inkmine::platform inkmine::samples SDL2::SDL2)
inkmine_test_opengl(gl)
