# Part of the WebAssembly build: the tests of the rules and of seeded searches, linked with the module's own library.

find_path(NOUGHTS_GOOGLETEST_DIR googletest/src/gtest-all.cc
  HINTS ENV NOUGHTS_GOOGLETEST_DIR PATHS /usr/src/googletest REQUIRED)
set(gtest ${NOUGHTS_GOOGLETEST_DIR}/googletest)
set(gmock ${NOUGHTS_GOOGLETEST_DIR}/googlemock)

add_library(googletest STATIC ${gtest}/src/gtest-all.cc ${gmock}/src/gmock-all.cc ${gmock}/src/gmock_main.cc)
target_include_directories(googletest SYSTEM PUBLIC ${gtest}/include ${gmock}/include PRIVATE ${gtest} ${gmock})
# WASI has neither dup() nor signals.
target_compile_definitions(googletest PUBLIC GTEST_HAS_STREAM_REDIRECTION=0 _WASI_EMULATED_SIGNAL)
target_link_libraries(googletest PUBLIC wasi-emulated-signal)
target_compile_options(googletest PRIVATE -O0 -w)
noughts_compile_together(googletest 3)

set(folder ${PROJECT_SOURCE_DIR}/tests/common)
file(GLOB sources CONFIGURE_DEPENDS ${folder}/games/*.cpp ${folder}/games/*/*.cpp ${folder}/match/*.cpp)
add_executable(common-tests ${sources} ${folder}/ai/unchanged_search_test.cpp)
set_target_properties(common-tests PROPERTIES SUFFIX .wasm)
target_link_libraries(common-tests PRIVATE noughts_common noughts_weights googletest)
# Unoptimised, the plain referee takes longer to run than the optimiser does.
target_compile_options(common-tests PRIVATE -O1)
target_link_options(common-tests PRIVATE LINKER:--stack-first,-z,stack-size=4194304,--strip-debug)
noughts_compile_together(common-tests 7)
# Natively this file is part of another program, so its private names may be those of the other tests.
set_source_files_properties(${folder}/ai/unchanged_search_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
