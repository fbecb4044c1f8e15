add_executable(train-nested EXCLUDE_FROM_ALL learner.cpp main.cpp samples.cpp)
target_link_libraries(train-nested PRIVATE noughts_common CLI11::CLI11 fmt::fmt)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
# It runs only where it was built, and its loops are written for the compiler to vectorise.
set_source_files_properties(learner.cpp PROPERTIES COMPILE_OPTIONS
  "-O3;-march=native;-ffast-math;-fopenmp-simd;-U_GLIBCXX_ASSERTIONS;$<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mprefer-vector-width=512>")
# This makes numbers that are nearly zero count as zero, which is much faster.
target_link_options(train-nested PRIVATE -ffast-math)
