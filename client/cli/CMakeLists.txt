add_executable(noughts main.cpp)
target_link_libraries(noughts PRIVATE noughts_common CLI11::CLI11)
