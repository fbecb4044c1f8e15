# Read by find_package(Noughts). It defines the target Noughts::sdk.

include(CMakeFindDependencyMacro)
find_dependency(Boost 1.81 CONFIG COMPONENTS url)
find_dependency(OpenSSL 3)
find_dependency(Threads)
find_dependency(tl-expected CONFIG)

include(${CMAKE_CURRENT_LIST_DIR}/NoughtsTargets.cmake)
