# The slowest files come first, so that a build does not end on one core.
add_library(noughts_net
  websocket_session.cpp
  http_session.cpp
  boost_sources.cpp
  api.cpp
  buffered_socket.cpp
  gateway.cpp
  link_preview.cpp
  networks.cpp
  peer.cpp
  site.cpp)
target_link_libraries(noughts_net PUBLIC noughts_core Boost::headers Threads::Threads PRIVATE Boost::url spdlog::spdlog)
target_compile_definitions(noughts_net PUBLIC BOOST_ASIO_SEPARATE_COMPILATION BOOST_BEAST_SEPARATE_COMPILATION)
