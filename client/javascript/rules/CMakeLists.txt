if(NOT NOUGHTS_WASM)
  # clang-tidy reads the file through this.
  add_library(noughts_rules OBJECT EXCLUDE_FROM_ALL exports.cpp)
  target_link_libraries(noughts_rules PRIVATE noughts_common)
  return()
endif()

add_executable(noughts_rules exports.cpp)
set_target_properties(noughts_rules PROPERTIES OUTPUT_NAME noughts-rules SUFFIX .wasm)
target_link_libraries(noughts_rules PRIVATE noughts_common)
set(exports positionBytes positionSize textBytes cellBytes startGame playMove standing listLegal drawBoard drawBoards)
list(TRANSFORM exports PREPEND LINKER:--export=)
target_link_options(noughts_rules PRIVATE -mexec-model=reactor LINKER:--stack-first,--strip-all,--compress-relocations
  ${exports})
