add_library(noughts_proto decode.cpp encode.cpp schema.cpp)
target_link_libraries(noughts_proto PUBLIC noughts_common PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
noughts_embed(noughts_proto embeddedSchema ${CMAKE_CURRENT_SOURCE_DIR} schema.json DEPENDS schema.json)
