set(with_beast boost_sources.cpp http_session.cpp websocket_session.cpp)
set(without_beast
  advice.cpp
  api.cpp
  branding.cpp
  buffered_socket.cpp
  certificate.cpp
  csv.cpp
  chores.cpp
  forwarding.cpp
  gateway.cpp
  guest_cookie.cpp
  hosts.cpp
  http_date.cpp
  link_preview.cpp
  networks.cpp
  peer.cpp
  site.cpp
  standings_sheet.cpp
  stream.cpp)
add_library(noughts_net ${with_beast} ${without_beast})
target_link_libraries(noughts_net PUBLIC noughts_core Boost::headers Threads::Threads
  PRIVATE Boost::url OpenSSL::SSL spdlog::spdlog)
target_compile_definitions(noughts_net PUBLIC BOOST_ASIO_SEPARATE_COMPILATION BOOST_BEAST_SEPARATE_COMPILATION)
set_target_properties(noughts_net PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${with_beast} PROPERTIES UNITY_GROUP beast)
set_source_files_properties(${without_beast} PROPERTIES UNITY_GROUP plain)
