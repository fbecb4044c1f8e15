find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE common_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} common/*.cpp)
list(FILTER common_tests EXCLUDE REGEX "^common/tactics/")
set(ai_tests ${common_tests})
list(FILTER ai_tests INCLUDE REGEX "/(ai|search)/")
list(REMOVE_ITEM common_tests ${ai_tests})

# Everything that needs no socket. scripts/test builds it once: with the sanitizers if it runs those, and else plainly.
file(GLOB logic_tests CONFIGURE_DEPENDS proto/*.cpp server/pictures/*.cpp server/store/*.cpp
  server/push/*.cpp simulation/*_test.cpp)
file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS server/core/*.cpp)
add_executable(logic-tests EXCLUDE_FROM_ALL ${common_tests} ${core_tests} ${logic_tests})
target_link_libraries(logic-tests PRIVATE noughts_passwords noughts_pictures noughts_simulation noughts_store
  GIF::GIF PNG::PNG SQLite::SQLite3 nlohmann_json::nlohmann_json GTest::gmock_main)
noughts_compile_together(logic-tests 7)
target_compile_options(logic-tests PRIVATE -O0)

file(GLOB_RECURSE net_tests CONFIGURE_DEPENDS server/app/*.cpp server/cluster/link/*.cpp server/net/*.cpp)
add_executable(net-tests ${net_tests})
target_link_libraries(net-tests PRIVATE noughts_link noughts_net GTest::gmock_main)
noughts_compile_together(net-tests 7)

# tests/cluster/log.test.js runs it, as it needs a PostgreSQL.
add_executable(log-tests server/cluster/log/log_test.cpp)
target_link_libraries(log-tests PRIVATE noughts_log PkgConfig::Sodium PostgreSQL::PostgreSQL SQLite::SQLite3
  GTest::gmock_main)
target_compile_options(log-tests PRIVATE -O0)

# The SDK against the real server, which it runs as a process, and the command line's own logic.
find_package(OpenSSL 3 REQUIRED)
file(GLOB client_tests CONFIGURE_DEPENDS cli/*.cpp sdk/*.cpp)
add_executable(client-tests ${client_tests})
target_link_libraries(client-tests PRIVATE noughts_cli GTest::gmock_main)
noughts_compile_together(client-tests 7)

# Nothing builds this: it gives clang-tidy the flags of the example, which a test builds against an installed SDK.
add_executable(example-bot EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/client/examples/cpp/bot.cpp)
target_link_libraries(example-bot PRIVATE Noughts::sdk)

foreach(target net-tests client-tests)
  # The tests' own code runs briefly, and optimising it would double their build.
  target_compile_options(${target} PRIVATE -O0)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 120)
endforeach()

# The tests of the real server preload this into it.
add_library(slow-disk MODULE support/slow_disk.cpp)
set_target_properties(slow-disk PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# scripts/bench builds these.
find_package(benchmark CONFIG REQUIRED)
add_executable(standing-bench EXCLUDE_FROM_ALL bench/population.cpp bench/standing_bench.cpp)
target_link_libraries(standing-bench PRIVATE noughts_store benchmark::benchmark PkgConfig::Sodium)

add_subdirectory(bench/computer)

# Apart from logic-tests, because the plain solvers that check the computer are slow unless optimised.
add_executable(ai-tests ${ai_tests})
target_link_libraries(ai-tests PRIVATE noughts_common hwy::hwy GTest::gtest_main)
noughts_compile_together(ai-tests 9)
target_compile_options(ai-tests PRIVATE -O1)
gtest_discover_tests(ai-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 120)

# scripts/tactics --check runs it too, on every tactic in place of a sample.
file(GLOB tactics_tests CONFIGURE_DEPENDS common/tactics/*.cpp training/tactics/*.cpp)
add_executable(tactics-tests ${tactics_tests})
target_link_libraries(tactics-tests PRIVATE noughts_tactic_maker GTest::gtest_main)
target_compile_definitions(tactics-tests PRIVATE NOUGHTS_TACTICS_DIR="${PROJECT_SOURCE_DIR}/assets/tactics")
noughts_compile_together(tactics-tests 7)
target_compile_options(tactics-tests PRIVATE -O1)
gtest_discover_tests(tactics-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 120)

add_subdirectory(lan)
add_subdirectory(simulation)
add_subdirectory(wasm)
if(TARGET noughts_desktop)
  add_subdirectory(desktop)
endif()
include(fuzz/replay.cmake)
