static_library(cgif SOURCES src/*.c HEADERS inc/cgif.h)
target_include_directories(cgif PRIVATE "${SOURCE}/inc")
