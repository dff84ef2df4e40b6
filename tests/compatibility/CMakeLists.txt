# What release 1 promised, from the frozen files in data/release-1.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME release_1_library COMMAND ${here}/library.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
add_test(NAME release_1_uci COMMAND node ${here}/uci_options.test.js $<TARGET_FILE:sargon>)
set(tests release_1_library release_1_uci)

set(programs sargon)
if(ZEDCADE_GAMES)
  list(APPEND programs zedcade)
endif()
foreach(program IN LISTS programs)
  add_test(NAME release_1_${program}
           COMMAND node ${here}/commands.test.js $<TARGET_FILE:${program}>)
  list(APPEND tests release_1_${program})
endforeach()
set_tests_properties(${tests} PROPERTIES LABELS system TIMEOUT 600)

# The client is held to the project's warnings too.
add_library(release_1_client OBJECT client/client.c)
