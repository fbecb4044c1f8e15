# The engine that matches are measured against comes out of git, as one source file.
set(released_commit 7ecb97a)
set(released ${CMAKE_CURRENT_BINARY_DIR}/${released_commit})
add_custom_command(
  OUTPUT ${released}/engine.cpp
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/unpack-engine ${released_commit} ${released}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_library(released_engine STATIC EXCLUDE_FROM_ALL ${released}/engine.cpp)
target_include_directories(released_engine PRIVATE ${released} ${PROJECT_SOURCE_DIR})
target_compile_definitions(released_engine PRIVATE noughts=released _GLIBCXX_ASSERTIONS)
target_compile_options(released_engine PRIVATE -O2 -ffp-contract=off -fno-math-errno -w)
target_link_libraries(released_engine PRIVATE tl::expected)
set_target_properties(released_engine PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(computer-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(computer-bench PRIVATE noughts_common released_engine CLI11::CLI11 fmt::fmt hwy::hwy)
noughts_compile_together(computer-bench 7)
# Its own code takes little of the time.
target_compile_options(computer-bench PRIVATE -O0)
