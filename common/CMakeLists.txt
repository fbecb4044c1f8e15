add_library(noughts_common
  ai/engine.cpp ai/review.cpp ai/search.cpp
  ai/classic/search.cpp
  ai/grid/alpha_beta.cpp ai/grid/board.cpp ai/grid/moves.cpp ai/grid/search.cpp ai/grid/table.cpp
  ai/missile/generator.cpp ai/missile/solver.cpp
  ai/nested/board.cpp ai/nested/nine.cpp ai/nested/playout.cpp ai/nested/promise.cpp ai/nested/search.cpp ai/nested/traits.cpp ai/nested/tree.cpp
  rating/glicko2.cpp
  rules/grid.cpp rules/missile.cpp rules/nested.cpp rules/position.cpp rules/variant.cpp)
target_link_libraries(noughts_common PUBLIC noughts_options tl::expected)
noughts_compile_together(noughts_common 13)
# Fused multiply-adds round differently, and a seeded search must choose the same move on every processor.
target_compile_options(noughts_common PRIVATE -ffp-contract=off -fno-math-errno)
