set(sources answer.cpp fields.cpp game.cpp module.cpp playing.cpp searching.cpp studying.cpp tactics.cpp)

if(NOT NOUGHTS_WASM)
  # tests/wasm/ compares the module with this native build, and clang-tidy reads the files through it.
  add_library(noughts_device OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(noughts_device PRIVATE noughts_tactics noughts_views)
  noughts_compile_together(noughts_device 8)
  return()
endif()

# The headers are copied, because the folder that they are in also holds the C library of the machine that builds.
configure_file(${NOUGHTS_EXPECTED_HEADER} ${PROJECT_BINARY_DIR}/include/tl/expected.hpp COPYONLY)
file(COPY ${NOUGHTS_HIGHWAY_HEADERS}/hwy DESTINATION ${PROJECT_BINARY_DIR}/include)
foreach(library tl::expected hwy::hwy)
  add_library(${library} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${library} INTERFACE ${PROJECT_BINARY_DIR}/include)
endforeach()
# A module cannot choose its instructions as it runs, so Highway needs no library here.
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

add_executable(noughts_device ${sources} weights.cpp)
set_target_properties(noughts_device PROPERTIES OUTPUT_NAME noughts SUFFIX .wasm)
target_link_libraries(noughts_device PRIVATE noughts_tactics noughts_views)
noughts_compile_together(noughts_device 8)
# Only the searches, in common/, need speed.
target_compile_options(noughts_device PRIVATE -Oz)

# A page runs two instances, so 32 MiB each keeps it within 64. The stack lies first, so that its overflow traps.
math(EXPR most_memory "32 << 20")
math(EXPR stack "4 << 20")
target_link_options(noughts_device PRIVATE -mexec-model=reactor
  LINKER:--max-memory=${most_memory},--stack-first,-z,stack-size=${stack},--strip-all,--compress-relocations
  LINKER:--export=requestBuffer,--export=answerRequest,--allow-undefined-file=${CMAKE_CURRENT_SOURCE_DIR}/imports.txt)
