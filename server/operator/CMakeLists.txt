# Writing tables. It needs no server, so tests can link it.
add_library(noughts_sheets STATIC terminal.cpp)
target_link_libraries(noughts_sheets PUBLIC noughts_class_list PRIVATE ICU::uc)

add_library(noughts_operator STATIC
  core_client.cpp output.cpp
  commands/backups.cpp commands/changes.cpp commands/cluster.cpp commands/exports.cpp
  commands/import.cpp commands/lists.cpp)
target_link_libraries(noughts_operator PUBLIC noughts_sheets noughts_store PRIVATE noughts_log PkgConfig::Sodium)

foreach(target noughts_sheets noughts_operator)
  noughts_compile_together(${target} 20)
  # Their time goes to the disk and the core, and optimising would double their build.
  target_compile_options(${target} PRIVATE -O0)
endforeach()
