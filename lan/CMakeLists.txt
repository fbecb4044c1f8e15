add_library(noughts_lan addresses.cpp announcer.cpp avahi_thread.cpp qr.cpp)
target_link_libraries(noughts_lan PUBLIC noughts_options Threads::Threads PRIVATE PkgConfig::Avahi PkgConfig::Qrencode)
noughts_compile_together(noughts_lan 8)
