add_library(noughts_common rating/glicko2.cpp rules/grid.cpp rules/nested.cpp rules/position.cpp rules/variant.cpp)
target_link_libraries(noughts_common PUBLIC noughts_options tl::expected)
