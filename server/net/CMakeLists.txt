# The slowest files come first, so that a build does not end on one core.
add_library(noughts_net
  websocket_session.cpp
  http_session.cpp
  boost_sources.cpp
  api.cpp
  branding.cpp
  buffered_socket.cpp
  certificate.cpp
  csv.cpp
  chores.cpp
  forwarding.cpp
  gateway.cpp
  hosts.cpp
  link_preview.cpp
  networks.cpp
  peer.cpp
  site.cpp
  standings_sheet.cpp
  stream.cpp)
target_link_libraries(noughts_net PUBLIC noughts_core Boost::headers Threads::Threads
  PRIVATE Boost::url OpenSSL::SSL spdlog::spdlog)
target_compile_definitions(noughts_net PUBLIC BOOST_ASIO_SEPARATE_COMPILATION BOOST_BEAST_SEPARATE_COMPILATION)
noughts_compile_together(noughts_net 7)
set_source_files_properties(websocket_session.cpp http_session.cpp boost_sources.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
