# The files of one search are compiled together, so that they are inlined into each other. Keep each within one batch.
add_library(noughts_common
  games/grid/search/alpha_beta.cpp games/grid/search/board.cpp games/grid/search/moves.cpp
  games/grid/search/search.cpp games/grid/search/solved.cpp games/grid/search/table.cpp
  games/grid/custom.cpp games/grid/rules.cpp
  games/grid/search/drop/board.cpp games/grid/search/drop/search.cpp
  games/missile/search/generator.cpp games/missile/search/solver.cpp
  ai/engine.cpp ai/search.cpp

  games/nested/search/board.cpp games/nested/search/nine.cpp games/nested/search/playout.cpp
  games/nested/search/promise.cpp games/nested/search/search.cpp games/nested/search/traits.cpp
  games/nested/search/tree.cpp
  games/nested/rules.cpp games/missile/rules.cpp games/catalogue.cpp games/position.cpp
  match/clock.cpp match/match.cpp
  ai/lines.cpp match/fair_play.cpp
  ai/review.cpp rating/glicko2.cpp)
target_link_libraries(noughts_common PUBLIC noughts_options tl::expected)
noughts_compile_together(noughts_common 14)
# Fused multiply-adds round differently, and a seeded search must choose the same move on every processor.
target_compile_options(noughts_common PRIVATE -ffp-contract=off -fno-math-errno)

add_subdirectory(tactics)
