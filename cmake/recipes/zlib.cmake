static_library(z SOURCES *.c HEADERS zlib.h zconf.h)
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)
