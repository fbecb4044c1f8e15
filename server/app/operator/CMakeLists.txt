# The operator's commands, and what a server runs for them. The Engine is the executable's.
add_library(noughts_operator STATIC
  acts.cpp
  class_list.cpp
  door.cpp
  encoding.cpp
  exports.cpp
  import.cpp
  link.cpp
  lists.cpp
  output.cpp
  safekeeping.cpp
  schedule.cpp
  terminal.cpp
  command_line.cpp)
target_link_libraries(noughts_operator
  PUBLIC noughts_net noughts_store
  PRIVATE noughts_client_codec noughts_settings CLI11::CLI11 ICU::uc PkgConfig::Sodium spdlog::spdlog)
noughts_compile_together(noughts_operator 13)
# Its time goes to the disk and the core, and optimising would double its build.
target_compile_options(noughts_operator PRIVATE -O0)
