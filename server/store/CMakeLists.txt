add_library(noughts_store
  archive.cpp
  backup.cpp
  board_writes.cpp
  check.cpp
  columns.cpp
  data_directory.cpp
  erasing.cpp
  files.cpp
  gathering_vfs.cpp
  leaderboard.cpp
  live_copy.cpp
  long_read.cpp
  migrations.cpp
  name_rows.cpp
  oversight.cpp
  puzzle_rows.cpp
  reader.cpp
  restored.cpp
  rows.cpp
  spare_games.cpp
  sqlite.cpp
  standing_writes.cpp
  shelf.cpp
  tournament_results.cpp
  tournament_rows.cpp
  writer.cpp)
target_link_libraries(noughts_store PUBLIC noughts_core PRIVATE SQLite::SQLite3)
noughts_compile_together(noughts_store 26)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
noughts_embed(noughts_store embeddedMigrations ${PROJECT_SOURCE_DIR}/migrations *.sql DEPENDS ${migrations})
