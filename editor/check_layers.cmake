# Fails if a file of the editor includes one from a layer above its own, or from another panel.
# The build runs it: cmake -P check_layers.cmake

# What each shared folder may include. Any other folder is a panel, which may include all of these.
set(beneath_document "")
set(beneath_ui "")
set(beneath_core document ui)
set(beneath_common document ui core)
set(beneath_inspector document ui core)
set(beneath_a_panel document ui core common inspector)

# The shell's files, which are in no folder, may include anything.
file(GLOB_RECURSE files RELATIVE "${CMAKE_CURRENT_LIST_DIR}" "${CMAKE_CURRENT_LIST_DIR}/*.?pp")
list(FILTER files INCLUDE REGEX "/")

foreach(file IN LISTS files)
    string(REGEX MATCH "^[^/]+" folder "${file}")
    if(DEFINED beneath_${folder})
        set(allowed ${folder} ${beneath_${folder}})
    else()
        set(allowed ${folder} ${beneath_a_panel})
    endif()
    list(JOIN allowed "|" allowed)
    file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/${file}" includes REGEX "^#include \"editor/")
    list(FILTER includes EXCLUDE REGEX "\"editor/(${allowed})/")
    if(includes)
        message(SEND_ERROR "editor/${file} may include only editor/(${allowed}), but has ${includes}")
    endif()
endforeach()
