# inkmine_embed(TARGET NAMESPACE FUNCTION FILES...) compiles files into TARGET. It defines
#     std::span<const inkmine::EmbeddedFile> NAMESPACE::FUNCTION();
# which lists them by file name. Declare that function where it is used.

if(CMAKE_SCRIPT_MODE_FILE)
    set(entries "")
    foreach(file IN LISTS FILES)
        get_filename_component(name "${file}" NAME)
        file(SIZE "${file}" size)
        file(READ "${file}" hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
        string(APPEND entries "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
    endforeach()
    file(WRITE "${OUTPUT}"
         "#include <inkmine/base/embedded.hpp>\n"
         "namespace ${NAMESPACE} {\n"
         "std::span<const inkmine::EmbeddedFile> ${FUNCTION}() {\n"
         "    static constexpr inkmine::EmbeddedFile files[] = {\n${entries}    };\n"
         "    return files;\n}\n}\n")
    return()
endif()

function(inkmine_embed target namespace function)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DNAMESPACE=${namespace}" "-DFUNCTION=${function}"
                "-DFILES=${ARGN}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS
                                "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-overlength-strings>")
endfunction()
