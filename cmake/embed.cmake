# noughts_embed(TARGET FUNCTION DIR GLOB DEPENDS ...) adds to TARGET a source that defines
#   std::span<const noughts::EmbeddedFile> noughts::FUNCTION()
# with the files below DIR that match GLOB, sorted by path. This file is also the script that writes that source.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(noughts_embed target function dir glob)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DDIR=${dir} -DGLOB=${glob} -DSOURCE=${source}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${function}"
      VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

file(GLOB_RECURSE paths RELATIVE ${DIR} ${DIR}/${GLOB})
list(SORT paths)
foreach(path IN LISTS paths)
  file(READ ${DIR}/${path} hex HEX)
  file(SIZE ${DIR}/${path} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "        {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${SOURCE} "#include <span>
#include \"common/embedded.hpp\"
namespace noughts {
std::span<const EmbeddedFile> ${FUNCTION}() {
    static constexpr EmbeddedFile kFiles[] = {
${entries}    };
    return kFiles;
}
}
")
