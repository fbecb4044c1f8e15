# The drawings, tunes and lessons in assets/.
set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.cpp)
add_custom_command(
  OUTPUT ${tables}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/art/generate.mjs ${tables}
  DEPENDS art/generate.mjs ${asset_files}
  COMMENT "Turning assets into tables"
  VERBATIM)
set_source_files_properties(${tables} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Views, drawing and sound, which know nothing of the game.
file(GLOB toolkit CONFIGURE_DEPENDS art/*.cpp draw/*.cpp sound/*.cpp ui/*.cpp)
add_library(noughts_desktop_toolkit STATIC ${toolkit} ${tables})
target_link_libraries(noughts_desktop_toolkit PUBLIC noughts_options PRIVATE PkgConfig::Pango)
noughts_compile_together(noughts_desktop_toolkit 20)

# The game without its window, so that tests can link it.
file(GLOB_RECURSE game CONFIGURE_DEPENDS board/*.cpp link/*.cpp play/*.cpp screens/*.cpp)
add_library(noughts_desktop STATIC ${game})
target_link_libraries(noughts_desktop PUBLIC noughts_desktop_local noughts_desktop_toolkit noughts_sdk)
noughts_compile_together(noughts_desktop 20)

add_executable(noughts-desktop main.cpp window/window.cpp)
target_link_libraries(noughts-desktop PRIVATE noughts_desktop PkgConfig::Gio PkgConfig::Sdl)
target_compile_definitions(noughts-desktop PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")
noughts_compile_together(noughts-desktop 8)

# Most of a frame's time is spent in Cairo, and optimising these would more than double their build.
target_compile_options(noughts_desktop PRIVATE -O0)
target_compile_options(noughts-desktop PRIVATE -O0)
