add_library(noughts_proto any.cpp decode.cpp encode.cpp schema.cpp syntax.cpp)
target_link_libraries(noughts_proto PUBLIC noughts_common PRIVATE Boost::headers nlohmann_json::nlohmann_json fmt::fmt)
noughts_compile_together(noughts_proto 6)
noughts_embed(noughts_proto embeddedSchema ${CMAKE_CURRENT_SOURCE_DIR} schema.json DEPENDS schema.json)

# The other directions, which only clients need.
add_library(noughts_client_codec STATIC client_decode.cpp client_encode.cpp)
target_link_libraries(noughts_client_codec
  PUBLIC tl::expected $<BUILD_INTERFACE:noughts_options>
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
noughts_compile_together(noughts_client_codec 2)
