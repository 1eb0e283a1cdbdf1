# Its header and three of its sources are made by Perl scripts, one of which a C program writes.
file(WRITE "${PROJECT_BINARY_DIR}/config.h" [[
#define HAVE_STDINT_H 1
#define HAVE_STDATOMIC_H 1
#define HAVE_STRINGS_H 1
#define HAVE_UNISTD_H 1
#define HAVE_SNPRINTF 1
#define HAVE_STRCASECMP 1
#define HAVE_STRNCASECMP 1
#define HAVE_ZLIB_H 1
#define VERSION "static"
]])
execute_process(WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY COMMAND sh -ec [[
    cc -I. -o make-perl "$0/make-perl.c"
    ./make-perl | cat - "$0/generate.pl.in" >generate.pl
    # A static library exports nothing, and its users do not want the whole of windows.h.
    perl -p generate.pl "$0" "$0/libspectrum.h.in" | sed 's/^#ifdef _WIN32$/#if 0/' >libspectrum.h
    perl "$0/accessor.pl" "$0/snap_accessors.txt" >snap_accessors.c
    perl "$0/tape_accessors.pl" "$0/tape_accessors.txt" >tape_accessors.c
    perl "$0/tape_set.pl" "$0/tape_accessors.txt" >tape_set.c
]] "${SOURCE}")

static_library(spectrum SOURCES *.c myglib/*.c LINKS -lz)
get_target_property(sources spectrum SOURCES)
list(FILTER sources EXCLUDE REGEX "/(make-perl|dll|snap_accessors|tape_accessors|tape_set)\\.c$")
file(GLOB generated "${PROJECT_BINARY_DIR}/*.c")
set_target_properties(spectrum PROPERTIES SOURCES "${sources};${generated}")
target_include_directories(spectrum BEFORE PRIVATE "${PROJECT_BINARY_DIR}")
install(FILES "${PROJECT_BINARY_DIR}/libspectrum.h" DESTINATION include)
