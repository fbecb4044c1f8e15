# The drawings, tunes and lessons in assets/.
set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.cpp)
add_custom_command(
  OUTPUT ${tables}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/art/generate.mjs ${tables}
  DEPENDS art/generate.mjs ${asset_files}
  COMMENT "Turning assets into tables"
  VERBATIM)
set_source_files_properties(${tables} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The messages that the desktop needs, in each language of assets/languages/.
set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/catalogue)
file(GLOB_RECURSE message_sources CONFIGURE_DEPENDS *.[ch]pp ${PROJECT_SOURCE_DIR}/common/*.[ch]pp
  ${PROJECT_SOURCE_DIR}/client/sdk/*.cpp)
add_custom_command(
  OUTPUT ${catalogue}/languages.json
  COMMAND ${CMAKE_COMMAND} -E make_directory ${catalogue}
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/client/web/languages/for-desktop.mjs ${catalogue}/languages.json
  DEPENDS ${web_settings} ${asset_files} ${worded_code} ${message_sources}
  COMMENT "Gathering the desktop's messages"
  VERBATIM)
file(GLOB language CONFIGURE_DEPENDS language/*.cpp)
add_library(noughts_desktop_language STATIC ${language})
target_link_libraries(noughts_desktop_language
  PUBLIC noughts_options PRIVATE ICU::i18n ICU::uc nlohmann_json::nlohmann_json)
noughts_embed(noughts_desktop_language embeddedLanguages ${catalogue} *.json DEPENDS ${catalogue}/languages.json)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embeddedLanguages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
noughts_compile_together(noughts_desktop_language 8)

# Views, drawing and sound, which know nothing of the game.
file(GLOB toolkit CONFIGURE_DEPENDS art/*.cpp draw/*.cpp sound/*.cpp ui/*.cpp)
add_library(noughts_desktop_toolkit STATIC ${toolkit} ${tables})
target_link_libraries(noughts_desktop_toolkit PUBLIC noughts_desktop_language PRIVATE PkgConfig::Pango)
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
