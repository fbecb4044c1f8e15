# All but main, so that tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(noughts_cli STATIC ${sources})
target_link_libraries(noughts_cli PUBLIC noughts_common noughts_sdk fmt::fmt)
# Only for the macros that decode UTF-8, so nothing of ICU is linked.
target_include_directories(noughts_cli SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
target_compile_definitions(noughts_cli PUBLIC NOUGHTS_VERSION="${PROJECT_VERSION}")
noughts_compile_together(noughts_cli 15)

add_library(noughts_main STATIC main.cpp)
target_link_libraries(noughts_main PRIVATE noughts_cli CLI11::CLI11)
# It only reads flags, and optimising CLI11 would double its build.
target_compile_options(noughts_main PRIVATE -O0)

# The linker takes each template function from the first file that has it, so the unoptimised one comes last.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_executable(noughts ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
target_link_libraries(noughts PRIVATE noughts_cli noughts_sdk noughts_proto noughts_common noughts_main)
