add_library(noughts_passwords passwords.cpp)
target_link_libraries(noughts_passwords PUBLIC noughts_core PkgConfig::Sodium)

add_library(noughts_settings
  settings/file.cpp settings/sources.cpp settings/spelling.cpp settings/table.cpp settings/values.cpp)
target_link_libraries(noughts_settings PUBLIC noughts_net PRIVATE fmt::fmt ICU::uc)
target_compile_definitions(noughts_settings PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")
# It runs once, and optimising it would triple its build.
target_compile_options(noughts_settings PRIVATE -O0)
noughts_compile_together(noughts_settings 6)

add_subdirectory(operator)

add_executable(noughts-server database_id.cpp
  engine.cpp host.cpp invite.cpp log.cpp main.cpp metrics.cpp pool.cpp process.cpp renewal.cpp serve.cpp stalls.cpp
  thinker.cpp unblocked_output.cpp web_client.cpp windows.cpp copier.cpp data_health.cpp)
# The linker takes each template function from the first library that has it, so the unoptimised two come last.
target_link_libraries(noughts-server PRIVATE
  noughts_net noughts_store noughts_core noughts_proto noughts_common noughts_lan noughts_passwords noughts_pictures
  noughts_web noughts_operator noughts_settings
  spdlog::spdlog)
noughts_compile_together(noughts-server 19)
