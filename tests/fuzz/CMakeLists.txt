# The libFuzzer programs of the fuzz preset, which scripts/fuzz runs. replay.cmake makes tests of them.
# Each takes only the files that it tests: instrumenting whole libraries would take longer than fuzzing them.

target_compile_definitions(noughts_options INTERFACE NOUGHTS_LIBFUZZER NOUGHTS_VERSION="${PROJECT_VERSION}")
target_compile_options(noughts_options INTERFACE -fsanitize=fuzzer-no-link)

add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC
  noughts_options Boost::url fmt::fmt ICU::i18n ICU::uc nlohmann_json::nlohmann_json tl::expected)
target_link_options(fuzz_entry INTERFACE -fsanitize=fuzzer)

# noughts_fuzzer(NAME FILE...) makes fuzz-NAME from NAME.cpp and these files of the project.
function(noughts_fuzzer name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  add_executable(fuzz-${name} ${name}.cpp ${ARGN})
  target_link_libraries(fuzz-${name} PRIVATE fuzz_entry fuzz_rules)
endfunction()

file(GLOB rules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/common/games/*.cpp ${PROJECT_SOURCE_DIR}/common/games/*/*.cpp)
add_library(fuzz_rules STATIC ${rules})
target_link_libraries(fuzz_rules PUBLIC noughts_options)

file(GLOB_RECURSE class_list CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/server/class_list/*.cpp)
noughts_fuzzer(csv ${class_list}
  server/operator/terminal.cpp
  server/app/settings/file.cpp server/app/settings/sources.cpp server/app/settings/spelling.cpp
  server/app/settings/table.cpp server/app/settings/values.cpp server/core/accounts/names/text.cpp server/net/http/csv.cpp
  server/net/addresses/hosts.cpp server/net/addresses/ip.cpp)

noughts_fuzzer(cursors
  server/core/standing/leaderboards.cpp server/core/runtime/cursor.cpp
  server/store/standing/leaderboard_changes.cpp server/store/standing/leaderboard_pages.cpp
  server/store/sqlite/buffered_log.cpp server/store/sqlite/database.cpp)
target_link_libraries(fuzz-cursors PRIVATE noughts_proto SQLite::SQLite3)
file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
noughts_embed(fuzz-cursors embeddedMigrations ${PROJECT_SOURCE_DIR}/migrations *.sql DEPENDS ${migrations})
# These files also answer other questions, by calling the rest of the store. A call that no cursor makes would crash.
target_link_options(fuzz-cursors PRIVATE LINKER:--unresolved-symbols=ignore-all)

noughts_fuzzer(engines
  client/cli/bots/bridge.cpp client/cli/bots/codingame_engine.cpp client/cli/bots/piskvork_engine.cpp
  client/cli/play/notation.cpp client/cli/system/child.cpp client/cli/system/line_reader.cpp
  client/cli/system/terminal.cpp client/sdk/address.cpp)

noughts_fuzzer(marks
  client/desktop/local/files.cpp client/desktop/local/state_file.cpp client/desktop/local/remembered.cpp)
target_link_libraries(fuzz-marks PRIVATE noughts_proto)

noughts_fuzzer(messages)
target_link_libraries(fuzz-messages PRIVATE noughts_proto)

noughts_fuzzer(names
  server/core/games/game_ids.cpp server/core/accounts/names/lookalikes.cpp server/core/accounts/names/names.cpp server/core/accounts/names/profanity.cpp
  server/core/runtime/random.cpp server/core/accounts/names/safe_words.cpp server/core/accounts/secrets.cpp server/core/accounts/names/text.cpp
  server/core/accounts/names/word_lists.cpp)
target_link_libraries(fuzz-names PRIVATE PkgConfig::Sodium)
file(GLOB word_lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/words/*.txt)
noughts_embed(fuzz-names embeddedWordLists ${PROJECT_SOURCE_DIR}/assets/words *.txt DEPENDS ${word_lists})

file(GLOB routes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/server/net/addresses/*.cpp ${PROJECT_SOURCE_DIR}/server/net/http/*.cpp)
list(FILTER routes EXCLUDE REGEX "request_head|serializer|session|setting_hints")
noughts_fuzzer(routes ${routes} lan/qr.cpp server/core/runtime/random.cpp server/core/accounts/secrets.cpp server/core/accounts/names/safe_words.cpp
  server/core/accounts/names/profanity.cpp server/core/accounts/names/text.cpp)
target_link_libraries(fuzz-routes PRIVATE noughts_proto PkgConfig::Qrencode PkgConfig::Sodium)

noughts_fuzzer(variants client/sdk/variants.cpp)

# A function for every message, each with its checks: optimising these would take minutes.
set(codec client_decode.cpp decode.cpp encode.cpp schema.cpp)
list(TRANSFORM codec PREPEND ${PROJECT_SOURCE_DIR}/proto/codec/)
set_source_files_properties(${codec} TARGET_DIRECTORY noughts_proto PROPERTIES COMPILE_OPTIONS -O0)
