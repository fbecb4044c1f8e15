# The slowest file comes first, so that a build does not end on one core.
add_library(noughts_sdk STATIC
  detail/link.cpp address.cpp bot.cpp client.cpp codes.cpp detail/bot_games.cpp fetch.cpp loop.cpp relay.cpp
  variants.cpp)
add_library(Noughts::sdk ALIAS noughts_sdk)
target_compile_features(noughts_sdk PUBLIC cxx_std_20)
target_include_directories(noughts_sdk PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(noughts_sdk PUBLIC noughts_proto Threads::Threads
  PRIVATE Boost::url OpenSSL::SSL $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
noughts_compile_together(noughts_sdk 9)
set_source_files_properties(detail/link.cpp relay.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# So that a shared library, such as a binding for another language, can hold them.
set_target_properties(noughts_sdk noughts_proto PROPERTIES POSITION_INDEPENDENT_CODE ON)
