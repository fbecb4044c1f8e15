# The files of one search are compiled together, so that they are inlined into each other. Keep each within one batch.
add_library(noughts_common
  games/grid/search/alpha_beta.cpp games/grid/search/board.cpp games/grid/search/moves.cpp
  games/grid/search/search.cpp games/grid/search/solved.cpp games/grid/search/table.cpp
  games/grid/custom.cpp games/grid/rules.cpp
  games/grid/search/drop/board.cpp games/grid/search/drop/search.cpp
  games/missile/search/generator.cpp games/missile/search/solver.cpp
  ai/engine.cpp ai/search.cpp

  games/nested/rules.cpp games/missile/rules.cpp games/catalogue.cpp games/position.cpp
  match/clock.cpp match/match.cpp
  ai/lines.cpp match/fair_play.cpp
  ai/review.cpp)
target_sources(noughts_common PRIVATE
  games/grid/search/five/alpha_beta.cpp games/grid/search/five/board.cpp games/grid/search/five/evaluator.cpp
  games/grid/search/five/moves.cpp games/grid/search/five/patterns.cpp games/grid/search/five/search.cpp
  games/grid/search/five/threats.cpp)
target_sources(noughts_common PRIVATE ai/attention.cpp ai/ladder.cpp rating/glicko2.cpp)
target_link_libraries(noughts_common PUBLIC noughts_options tl::expected)
noughts_compile_together(noughts_common 14)
# Fused multiply-adds round differently, and a seeded search must choose the same move on every processor.
target_compile_options(noughts_common PRIVATE -ffp-contract=off -fno-math-errno)

# The 9x9 search is a batch of its own. Checking its indices would cost a fifth of its speed, so only the sanitizers do.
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
