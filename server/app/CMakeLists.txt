add_library(noughts_passwords passwords.cpp)
target_link_libraries(noughts_passwords PUBLIC noughts_core PkgConfig::Sodium)

add_library(noughts_settings
  settings/file.cpp settings/sources.cpp settings/spelling.cpp settings/table.cpp settings/values.cpp)
target_link_libraries(noughts_settings PUBLIC noughts_nats_url noughts_push PRIVATE fmt::fmt ICU::uc)

# The only files that include CLI11.
add_library(noughts_flags flags/command_flags.cpp flags/server_flags.cpp)
target_link_libraries(noughts_flags PUBLIC noughts_operator noughts_settings PRIVATE CLI11::CLI11 spdlog::spdlog)

foreach(target noughts_settings noughts_flags)
  target_compile_definitions(${target} PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")
  noughts_compile_together(${target} 6)
  # They run once, and optimising would triple their build.
  target_compile_options(${target} PRIVATE -O0)
endforeach()

set(engine
  engine/commit_loop.cpp engine/computer_search.cpp engine/core_loop.cpp engine/database_writer.cpp engine/engine.cpp
  engine/backup_download.cpp engine/job_runner.cpp engine/picture_drawer.cpp engine/pool.cpp engine/push_sender.cpp
  monitoring/data_health.cpp monitoring/log.cpp monitoring/metrics.cpp monitoring/stalls.cpp
  monitoring/unblocked_output.cpp backup_schedule.cpp)
set(with_sockets
  admin_listener.cpp certificate_reload.cpp desktop/desktop_link.cpp desktop/lan_hosting.cpp main.cpp
  serve.cpp server_addresses.cpp site.cpp)
set(cluster
  cluster/cluster_commands.cpp cluster/cluster_site.cpp cluster/node.cpp cluster/role_loop.cpp
  cluster/snapshot_schedule.cpp)
add_executable(noughts-server ${engine} ${with_sockets} ${cluster})
set_target_properties(noughts-server PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${engine} PROPERTIES UNITY_GROUP engine)
set_source_files_properties(${with_sockets} PROPERTIES UNITY_GROUP with_sockets)
set_source_files_properties(${cluster} PROPERTIES UNITY_GROUP cluster)
# The linker takes each template function from the first library that has it, so the unoptimised ones come last.
target_link_libraries(noughts-server PRIVATE
  noughts_link noughts_log noughts_net noughts_store noughts_core noughts_proto noughts_common noughts_lan noughts_passwords noughts_pictures
  noughts_web noughts_flags spdlog::spdlog)
