# Three batches, by the heaviest header that they need.
set(with_beast
  http/request_head.cpp http/serializer.cpp http/session.cpp transport/boost_sources.cpp websocket/session.cpp)
set(with_sockets
  gateway.cpp ports.cpp transport/certificate.cpp transport/connection.cpp transport/deferred_work.cpp
  transport/event_loop.cpp transport/shared_state.cpp transport/stream.cpp websocket/buffered_socket.cpp
  addresses/setting_hints.cpp)
set(without_sockets
  addresses/forwarding.cpp addresses/hosts.cpp addresses/ip.cpp
  http/access.cpp http/api.cpp http/client_files.cpp http/csv.cpp http/guest_cookie.cpp http/link_preview.cpp
  http/response.cpp http/routes.cpp http/sharing.cpp http/standings.cpp
  http/admin_files.cpp http/tables.cpp)
add_library(noughts_net ${with_beast} ${with_sockets} ${without_sockets} push/client.cpp)
target_link_libraries(noughts_net PUBLIC noughts_core Boost::headers Threads::Threads
  PRIVATE noughts_lan Boost::url OpenSSL::SSL spdlog::spdlog)
target_compile_definitions(noughts_net PUBLIC BOOST_ASIO_SEPARATE_COMPILATION BOOST_BEAST_SEPARATE_COMPILATION)
set_target_properties(noughts_net PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(batch with_beast with_sockets without_sockets)
  set_source_files_properties(${${batch}} PROPERTIES UNITY_GROUP ${batch})
endforeach()
# It runs seldom, and optimising it would double its build.
set_source_files_properties(push/client.cpp PROPERTIES COMPILE_OPTIONS -O0)
