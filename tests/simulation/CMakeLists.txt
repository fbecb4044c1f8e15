# The seeded simulation and its disk. logic-tests runs it briefly, and scripts/simulate at length.
add_library(noughts_simulation EXCLUDE_FROM_ALL
  audit.cpp
  audit_boards.cpp
  audit_tournaments.cpp
  classrooms.cpp
  disk.cpp
  floors.cpp
  heard_games.cpp
  heard_tournaments.cpp
  history.cpp
  inspector.cpp
  ladder.cpp
  ledger.cpp
  machine.cpp
  network.cpp
  players.cpp
  power_cuts.cpp
  quiet_server.cpp
  recount.cpp
  recount_achievements.cpp
  recount_strengths.cpp
  requests.cpp
  simulation.cpp
  stand_ins.cpp
  teaching.cpp
  timekeeper.cpp
  uploads.cpp)
target_link_libraries(noughts_simulation PUBLIC noughts_store PRIVATE PkgConfig::Sodium SQLite::SQLite3)
noughts_compile_together(noughts_simulation 7)
# Optimising it takes longer than it saves in a million steps, and well over a GiB.
target_compile_options(noughts_simulation PRIVATE -O0)

add_executable(simulate EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(simulate PRIVATE noughts_simulation)
