add_library(noughts_pictures board.cpp canvas.cpp formats.cpp look.cpp pictures.cpp puzzle_board.cpp)
target_link_libraries(noughts_pictures PUBLIC noughts_common PRIVATE GIF::GIF PNG::PNG)
noughts_compile_together(noughts_pictures 6)
