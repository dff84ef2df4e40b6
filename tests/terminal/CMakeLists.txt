zedcade_test(keys terminal_host)
zedcade_test(page terminal_host tictactoe cube headless)

foreach(name IN ITEMS games manners)
  add_test(NAME terminal_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js)
  set_tests_properties(terminal_${name} PROPERTIES LABELS system TIMEOUT 900
                       ENVIRONMENT ZEDCADE=${PROJECT_BINARY_DIR}/zedcade)
endforeach()
