configure_file("${SOURCE}/scripts/pnglibconf.h.prebuilt" pnglibconf.h COPYONLY)
static_library(png16 SOURCES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c
               HEADERS png.h pngconf.h)
target_include_directories(png16 PRIVATE "${PROJECT_BINARY_DIR}")
install(FILES "${PROJECT_BINARY_DIR}/pnglibconf.h" DESTINATION include)
