add_executable(train-grid EXCLUDE_FROM_ALL fit.cpp main.cpp samples.cpp self_play.cpp)
target_link_libraries(train-grid PRIVATE noughts_common)
noughts_compile_together(train-grid 4)
# Sums of floats become vector instructions only if they may be reordered.
target_compile_options(train-grid PRIVATE -O3 -ffast-math)
