add_library(noughts_push crypto.cpp message.cpp services.cpp)
target_link_libraries(noughts_push PUBLIC noughts_options PRIVATE tl::expected fmt::fmt OpenSSL::Crypto PkgConfig::Sodium)
noughts_compile_together(noughts_push 3)
