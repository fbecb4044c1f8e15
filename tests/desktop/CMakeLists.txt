# The desktop's logic, with no window. noughts_cli is for starting the server.
file(GLOB desktop_tests CONFIGURE_DEPENDS *.cpp)
add_executable(desktop-tests ${desktop_tests})
target_link_libraries(desktop-tests PRIVATE noughts_cli noughts_desktop ICU::i18n ICU::uc GTest::gtest_main)
target_compile_options(desktop-tests PRIVATE -O0)
noughts_compile_together(desktop-tests 8)
gtest_discover_tests(desktop-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_PREFIX Desktop. PROPERTIES TIMEOUT 120)
