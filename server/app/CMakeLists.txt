add_library(noughts_passwords passwords.cpp)
target_link_libraries(noughts_passwords PUBLIC noughts_core PkgConfig::Sodium)

# The server on a local network, and as the desktop's own.
add_library(noughts_nearby host.cpp invite.cpp windows.cpp)
target_link_libraries(noughts_nearby PUBLIC noughts_lan noughts_net PRIVATE spdlog::spdlog)
noughts_compile_together(noughts_nearby 3)

add_executable(noughts-server engine.cpp main.cpp options.cpp pool.cpp process.cpp serve.cpp thinker.cpp web_client.cpp)
target_link_libraries(noughts-server PRIVATE
  noughts_nearby noughts_net noughts_passwords noughts_pictures noughts_store noughts_web CLI11::CLI11 spdlog::spdlog)
