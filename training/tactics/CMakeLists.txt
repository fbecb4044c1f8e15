# scripts/tactics runs the program, and the tests use its library.
add_library(noughts_tactic_maker STATIC EXCLUDE_FROM_ALL casual_player.cpp collection.cpp maker.cpp rating.cpp symmetry.cpp)
target_link_libraries(noughts_tactic_maker PUBLIC noughts_tactics PRIVATE nlohmann_json::nlohmann_json)
noughts_compile_together(noughts_tactic_maker 5)
target_compile_options(noughts_tactic_maker PRIVATE -O2)

add_executable(make-tactics EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(make-tactics PRIVATE noughts_tactic_maker)
