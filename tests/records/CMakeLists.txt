add_library(records_fixture STATIC fixture.c)
target_link_libraries(records_fixture PUBLIC registry test_support)

zedcade_test(record_text records_fixture headless)
zedcade_test(stored_formats records_fixture headless)
zedcade_test(rulebook records_fixture headless)
zedcade_test(solved_rules registry headless)
zedcade_test(line_reader app_common)

foreach(name IN ITEMS command_line boards text keeping games partner solved chess_files links)
  add_test(NAME zedcade_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.mjs)
  set_tests_properties(zedcade_${name} PROPERTIES LABELS system TIMEOUT 900
                       ENVIRONMENT "ZEDCADE=${PROJECT_BINARY_DIR}/zedcade;SARGON=${PROJECT_BINARY_DIR}/sargon")
endforeach()
