# noughts_module: bin/noughts.wasm for the browser and bin/noughts-rules.wasm for the JavaScript library, from a second
# build of this project in wasm/. They are optimised whatever this build is.

set(device_module ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/noughts.wasm)
set(rules_module ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/noughts-rules.wasm)
set(device_build ${PROJECT_BINARY_DIR}/wasm)
file(GLOB_RECURSE device_sources CONFIGURE_DEPENDS client/device/* client/javascript/rules/* common/* proto/*.hpp views/*)
get_target_property(expected_folders tl::expected INTERFACE_INCLUDE_DIRECTORIES)
find_file(NOUGHTS_EXPECTED_HEADER tl/expected.hpp HINTS ${expected_folders} REQUIRED)
get_target_property(highway_folders hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
find_path(NOUGHTS_HIGHWAY_HEADERS hwy/highway.h HINTS ${highway_folders} REQUIRED)

# Links a small program, so that a missing part of the toolchain is named before anything is built.
function(noughts_check_wasm_toolchain)
  include(${PROJECT_SOURCE_DIR}/cmake/wasm32-wasi.cmake)
  if(NOUGHTS_CHECKED_WASM_CXX STREQUAL CMAKE_CXX_COMPILER)
    return()
  endif()
  set(program ${PROJECT_BINARY_DIR}/CMakeFiles/wasm_check)
  file(WRITE ${program}.cpp "#include <new>\nint main() { delete new int; }\n")
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} --target=${CMAKE_CXX_COMPILER_TARGET} -fno-exceptions
                          ${program}.cpp -o ${program}.wasm
                  RESULT_VARIABLE status ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR
      "${CMAKE_CXX_COMPILER} cannot build the browser's WebAssembly module. That needs Clang 19 or later with wasm-ld, "
      "wasi-libc, and libc++, libc++abi and compiler-rt for wasm32-wasi. On Debian and Ubuntu, scripts/build installs "
      "them. Elsewhere, unpack the WASI SDK and set the environment variable NOUGHTS_WASM_CXX to its bin/clang++.\n"
      "Result: ${status}\n${errors}")
  endif()
  set(NOUGHTS_CHECKED_WASM_CXX ${CMAKE_CXX_COMPILER} CACHE INTERNAL "")
endfunction()
noughts_check_wasm_toolchain()

# Of this build's flags, which are for another processor, only -Werror is passed on.
string(REGEX MATCH "-Werror( |$)" device_warnings "${CMAKE_CXX_FLAGS}")

add_custom_command(
  OUTPUT ${device_module} ${rules_module}
  COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${device_build} -G ${CMAKE_GENERATOR} --log-level=WARNING
          --toolchain ${PROJECT_SOURCE_DIR}/cmake/wasm32-wasi.cmake
          -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"
          "-DCMAKE_CXX_FLAGS=-fno-exceptions -fno-rtti -mbulk-memory -mnontrapping-fptoint -msimd128 ${device_warnings}"
          # Linking with -O2 would run any wasm-opt that is installed, and make the module depend on the machine.
          -DCMAKE_EXE_LINKER_FLAGS=-O0
          -DNOUGHTS_EXPECTED_HEADER=${NOUGHTS_EXPECTED_HEADER} -DNOUGHTS_HIGHWAY_HEADERS=${NOUGHTS_HIGHWAY_HEADERS}
          -DNOUGHTS_TESTS=${NOUGHTS_TESTS}
  COMMAND ${CMAKE_COMMAND} --build ${device_build}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${device_build}/bin/noughts.wasm ${device_module}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${device_build}/bin/noughts-rules.wasm ${rules_module}
  DEPENDS ${device_sources} cmake/options.cmake cmake/wasm32-wasi.cmake
  COMMENT "Building the WebAssembly module"
  VERBATIM)
add_custom_target(noughts_module DEPENDS ${device_module} ${rules_module})
