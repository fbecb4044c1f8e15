add_library(noughts_tactics gomoku_board.cpp mistakes.cpp nested_board.cpp prover.cpp)
target_link_libraries(noughts_tactics PUBLIC noughts_common)
noughts_compile_together(noughts_tactics 4)
# Unoptimised, a proof takes so long that its tests would time out. The browser's download has a limit.
target_compile_options(noughts_tactics PRIVATE $<IF:$<BOOL:${NOUGHTS_WASM}>,-Os,-O2>)
