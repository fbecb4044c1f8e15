add_library(noughts_desktop_local
  files.cpp nearby.cpp private_server.cpp remembered.cpp server_process.cpp state_file.cpp state_store.cpp)
target_link_libraries(noughts_desktop_local PUBLIC noughts_lan PRIVATE nlohmann_json::nlohmann_json PkgConfig::Avahi)
noughts_compile_together(noughts_desktop_local 8)
