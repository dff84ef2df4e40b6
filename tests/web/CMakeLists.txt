# These need the target `web`, which is no part of `all`.
if(NOT ZEDCADE_GAMES)
  return()
endif()

foreach(name IN ITEMS games page keeping)
  add_test(NAME web_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js)
  set_tests_properties(web_${name} PROPERTIES LABELS system TIMEOUT 900
                       ENVIRONMENT ZEDCADE_BUILD=${PROJECT_BINARY_DIR})
endforeach()
