# The files of one group are compiled together, so that they are inlined into each other.
set(five
  games/grid/search/five/alpha_beta.cpp games/grid/search/five/board.cpp games/grid/search/five/evaluator.cpp
  games/grid/search/five/moves.cpp games/grid/search/five/patterns.cpp games/grid/search/five/search.cpp
  games/grid/search/five/threats.cpp)
set(searches
  games/grid/search/alpha_beta.cpp games/grid/search/board.cpp games/grid/search/moves.cpp
  games/grid/search/search.cpp games/grid/search/solved.cpp
  games/grid/search/drop/board.cpp games/grid/search/drop/search.cpp
  games/missile/search/generator.cpp games/missile/search/solver.cpp
  games/grid/custom.cpp games/grid/rules.cpp ai/engine.cpp ai/search.cpp ai/table.cpp)
set(others
  games/catalogue.cpp games/missile/rules.cpp games/nested/rules.cpp games/position.cpp
  match/clock.cpp match/fair_play.cpp match/match.cpp
  ai/attention.cpp ai/ladder.cpp ai/lines.cpp ai/review.cpp rating/glicko2.cpp)
add_library(noughts_common ${five} ${searches} ${others})
set_target_properties(noughts_common PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group five searches others)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_link_libraries(noughts_common PUBLIC noughts_options tl::expected)
# Fused multiply-adds round differently, and a seeded search must choose the same move on every processor.
target_compile_options(noughts_common PRIVATE -ffp-contract=off -fno-math-errno)

# The 9x9 search spends its time indexing small arrays, so only debugging builds check its indices.
add_library(noughts_nested_search OBJECT
  games/nested/search/alpha_beta.cpp games/nested/search/board.cpp games/nested/search/features.cpp
  games/nested/search/network.cpp games/nested/search/nine.cpp games/nested/search/node.cpp
  games/nested/search/search.cpp)
target_link_libraries(noughts_nested_search PRIVATE noughts_options tl::expected hwy::hwy)
target_compile_options(noughts_nested_search PRIVATE -ffp-contract=off $<$<NOT:$<CONFIG:Debug>>:-U_GLIBCXX_ASSERTIONS>)
noughts_compile_together(noughts_nested_search 14)
target_sources(noughts_common PRIVATE $<TARGET_OBJECTS:noughts_nested_search>)
# Highway includes this file again for each kind of processor, so it is compiled alone. Its version without vector
# instructions must have none, or the benchmark could not measure them.
set_source_files_properties(games/nested/search/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -fno-tree-vectorize)
target_link_libraries(noughts_common PRIVATE hwy::hwy)

# The browser's module loads the weights when it needs them. Every other program has them built in.
add_library(noughts_weights ai/weights.cpp)
target_link_libraries(noughts_weights PRIVATE noughts_options)
file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/weights/*.bin)
noughts_embed(noughts_weights embeddedWeights ${PROJECT_SOURCE_DIR}/assets/weights *.bin DEPENDS ${weights})
if(NOUGHTS_WASM)
  set_target_properties(noughts_weights PROPERTIES EXCLUDE_FROM_ALL ON)
else()
  target_link_libraries(noughts_common PRIVATE noughts_weights)
endif()

add_subdirectory(tactics)
