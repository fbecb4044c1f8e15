add_library(noughts_passwords passwords.cpp)
target_link_libraries(noughts_passwords PUBLIC noughts_core PkgConfig::Sodium)

add_executable(noughts-server engine.cpp main.cpp options.cpp pool.cpp process.cpp thinker.cpp web_client.cpp)
target_link_libraries(noughts-server PRIVATE
  noughts_net noughts_passwords noughts_pictures noughts_store noughts_web CLI11::CLI11 spdlog::spdlog)
