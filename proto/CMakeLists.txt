add_library(noughts_proto STATIC
  codec/boost_json.cpp codec/client_decode.cpp codec/decode.cpp codec/encode.cpp codec/schema.cpp codec/syntax.cpp)
target_link_libraries(noughts_proto
  PUBLIC tl::expected $<BUILD_INTERFACE:noughts_options>
  PRIVATE $<BUILD_INTERFACE:Boost::headers>)
# The SDK has it built as position-independent code, which must not cost the server its inlining.
target_compile_options(noughts_proto PRIVATE -fno-semantic-interposition)

# It compiles only what it needs, unoptimised, so that scripts get the schema in seconds.
add_executable(print-schema EXCLUDE_FROM_ALL codec/boost_json.cpp codec/print_schema.cpp codec/schema.cpp)
target_link_libraries(print-schema PRIVATE noughts_options Boost::headers tl::expected)
target_compile_options(print-schema PRIVATE -O0)
