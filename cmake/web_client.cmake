# noughts_web: the browser client and the libraries for bots, bundled and embedded. scripts/build installs the npm
# packages that this needs.

find_program(NODE node REQUIRED)
set(web_source ${PROJECT_SOURCE_DIR}/client/web)
set(web_bundle ${PROJECT_BINARY_DIR}/web)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS ${web_source}/src/*)
list(FILTER web_files EXCLUDE REGEX "/src/generated/")
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.json ${PROJECT_SOURCE_DIR}/assets/*.svg
  ${PROJECT_SOURCE_DIR}/assets/*.bin ${PROJECT_SOURCE_DIR}/assets/*.po)
# The messages of the server's code go into the languages' files, so the bundle depends on that code too.
file(GLOB_RECURSE worded_code CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/server/*.[ch]pp ${PROJECT_SOURCE_DIR}/proto/*.[ch]pp)
file(GLOB web_settings CONFIGURE_DEPENDS ${web_source}/*.json ${web_source}/*.mjs ${web_source}/*.html
  ${web_source}/languages/*)
set(clients ${PROJECT_SOURCE_DIR}/client)
file(GLOB library_files CONFIGURE_DEPENDS ${clients}/python/METADATA ${clients}/python/noughts/*.py
  ${clients}/javascript/package.json ${clients}/javascript/src/* ${clients}/examples/*_bot.*)

add_custom_command(
  OUTPUT ${web_bundle}/index.html
  COMMAND ${NODE} ${web_source}/build.mjs ${web_bundle} ${device_module}
  DEPENDS noughts_module ${device_module} ${web_files} ${web_settings} ${asset_files} ${PROJECT_SOURCE_DIR}/LICENSE
          ${rules_module} ${library_files} ${worded_code}
  COMMENT "Bundling the browser client"
  VERBATIM)

add_library(noughts_web STATIC)
target_link_libraries(noughts_web PUBLIC noughts_options)
noughts_embed(noughts_web embeddedWebClient ${web_bundle} * DEPENDS ${web_bundle}/index.html)
