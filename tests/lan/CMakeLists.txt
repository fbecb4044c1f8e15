add_executable(local-tests state_store_test.cpp)
target_link_libraries(local-tests PRIVATE noughts_desktop_local GTest::gmock_main)
target_compile_options(local-tests PRIVATE -O0)
gtest_discover_tests(local-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 120)

# The tests in tests/e2e/ run this in place of a window.
add_executable(bare-window bare_window.cpp)
target_link_libraries(bare-window PRIVATE noughts_desktop_local)
target_compile_options(bare-window PRIVATE -O0)
