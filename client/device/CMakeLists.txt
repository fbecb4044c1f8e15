set(sources answer.cpp fields.cpp game.cpp module.cpp playing.cpp searching.cpp studying.cpp tactics.cpp)

if(NOT NOUGHTS_WASM)
  # tests/wasm/ compares the module with this native build, and clang-tidy reads the files through it.
  add_library(noughts_device OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(noughts_device PRIVATE noughts_tactics noughts_views)
  noughts_compile_together(noughts_device 8)
  return()
endif()

# The header is copied, because the folder that it is in also holds the C library of the machine that builds.
configure_file(${NOUGHTS_EXPECTED_HEADER} ${PROJECT_BINARY_DIR}/include/tl/expected.hpp COPYONLY)
add_library(tl::expected INTERFACE IMPORTED GLOBAL)
target_include_directories(tl::expected INTERFACE ${PROJECT_BINARY_DIR}/include)

add_executable(noughts_device ${sources})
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
