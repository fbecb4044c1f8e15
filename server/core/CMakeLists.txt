file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
add_library(noughts_core ${sources})
target_link_libraries(noughts_core PUBLIC noughts_common noughts_proto noughts_push noughts_views fmt::fmt PRIVATE ICU::i18n ICU::uc PkgConfig::Sodium)
noughts_compile_together(noughts_core 12)

# Each folder is compiled as one, so a change to a file rebuilds only its own part of one feature.
if(NOT NOUGHTS_LARGE_BATCHES)
  set_target_properties(noughts_core PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endif()
