# All but main, so that tests can link it.
add_library(noughts_cli STATIC
  accounts.cpp
  lists.cpp
  saved_sign_in.cpp token_file.cpp
  tournaments.cpp
  bots/bridge.cpp
  bots/codingame_engine.cpp
  bots/engines.cpp
  bots/online.cpp
  bots/piskvork_engine.cpp
  match/arena.cpp
  match/match.cpp
  match/score.cpp
  play/board.cpp
  play/notation.cpp
  play/play.cpp
  play/puzzle.cpp
  play/terminal_game.cpp
  play/wording.cpp
  system/child.cpp
  system/line_reader.cpp
  system/private_server.cpp
  system/terminal.cpp
  bench/bench.cpp
  bench/clients.cpp
  bench/metrics.cpp
  bench/player.cpp
  bench/report.cpp
  bench/account_file.cpp
  bench/context.cpp)
target_link_libraries(noughts_cli PUBLIC noughts_common noughts_sdk fmt::fmt)
target_compile_definitions(noughts_cli PUBLIC NOUGHTS_VERSION="${PROJECT_VERSION}")
noughts_compile_together(noughts_cli 15)

add_library(noughts_main STATIC main.cpp)
target_link_libraries(noughts_main PRIVATE noughts_cli CLI11::CLI11)
# It only reads flags, and optimising CLI11 would double its build.
target_compile_options(noughts_main PRIVATE -O0)

# The linker takes each template function from the first file that has it, so the unoptimised one comes last.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_executable(noughts ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
target_link_libraries(noughts PRIVATE noughts_cli noughts_sdk noughts_proto noughts_common noughts_main)
