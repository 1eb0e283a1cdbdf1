include(../gl/context/Checks.cmake)

inkmine_test(layers inkmine::platform)
inkmine_test_opengl(layers)
