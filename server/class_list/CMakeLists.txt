file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(noughts_class_list STATIC ${sources})
target_link_libraries(noughts_class_list PUBLIC noughts_net PRIVATE ICU::uc)
noughts_compile_together(noughts_class_list 20)
# Its time goes to ICU, and optimising would double its build.
target_compile_options(noughts_class_list PRIVATE -O0)
