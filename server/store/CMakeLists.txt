add_library(noughts_store columns.cpp data_directory.cpp migrations.cpp reader.cpp sqlite.cpp writer.cpp)
target_link_libraries(noughts_store PUBLIC noughts_core PRIVATE SQLite::SQLite3)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
noughts_embed(noughts_store embeddedMigrations ${PROJECT_SOURCE_DIR}/migrations *.sql DEPENDS ${migrations})
