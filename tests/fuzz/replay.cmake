# Each fuzz target is also a test that replays its seeds, in the program that has what it needs.

function(noughts_replay program)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
  target_sources(${program} PRIVATE ${ARGN})
  target_compile_definitions(${program} PRIVATE NOUGHTS_SEEDS="${CMAKE_CURRENT_LIST_DIR}/seeds")
  target_link_libraries(${program} PRIVATE ICU::uc nlohmann_json::nlohmann_json)
endfunction()

noughts_replay(logic-tests cursors.cpp messages.cpp names.cpp)
noughts_replay(net-tests csv.cpp routes.cpp)
target_link_libraries(net-tests PRIVATE noughts_settings noughts_sheets)
noughts_replay(client-tests engines.cpp marks.cpp variants.cpp)
target_link_libraries(client-tests PRIVATE noughts_desktop_local)

# Nothing builds this: it gives clang-tidy the flags of libFuzzer's way in.
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/entry.cpp)
target_link_libraries(fuzz_entry PRIVATE noughts_options)
target_compile_definitions(fuzz_entry PRIVATE NOUGHTS_LIBFUZZER)
