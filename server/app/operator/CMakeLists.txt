# Reading and writing lists. It needs no server, so tests can link it.
add_library(noughts_sheets STATIC
  class_list.cpp
  class_list/doubts.cpp
  class_list/layout.cpp
  class_list/name_columns.cpp
  class_list/non_pupils.cpp
  class_list/passwords.cpp
  class_list/pupil_name.cpp
  class_list/pupils.cpp
  class_list/roles.cpp
  class_list/row_doubts.cpp
  class_list/sheet.cpp
  class_list/statuses.cpp
  class_list/vocabulary.cpp
  class_list/words.cpp
  encoding.cpp
  terminal.cpp)
target_link_libraries(noughts_sheets PUBLIC noughts_net PRIVATE ICU::uc)
noughts_compile_together(noughts_sheets 16)
target_compile_options(noughts_sheets PRIVATE -O0)

# The operator's commands, and what a server runs for them. The Engine is the executable's.
# The server's own flags are here too, so that CLI11 is compiled once.
add_library(noughts_operator STATIC
  acts.cpp
  door.cpp
  exports.cpp
  import.cpp
  link.cpp
  lists.cpp
  output.cpp
  safekeeping.cpp
  schedule.cpp
  command_line.cpp
  ../options.cpp)
target_compile_definitions(noughts_operator PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")
target_link_libraries(noughts_operator
  PUBLIC noughts_net noughts_store
  PRIVATE noughts_settings noughts_sheets CLI11::CLI11 PkgConfig::Sodium spdlog::spdlog)
noughts_compile_together(noughts_operator 13)
# Its time goes to the disk and the core, and optimising would double its build.
target_compile_options(noughts_operator PRIVATE -O0)
