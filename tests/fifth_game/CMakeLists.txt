# A game that only the tests have, and a registry with it as the fifth line.
add_library(fifth_game STATIC nim.c registry.c)
get_target_property(four_games registry INTERFACE_LINK_LIBRARIES)
target_link_libraries(fifth_game PUBLIC ${four_games})

zedcade_test(fifth_game shell_rig fifth_game)

add_executable(zedcade_with_nim)
target_link_libraries(zedcade_with_nim PRIVATE zedcade_commands fifth_game)
add_test(NAME fifth_game_text COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/text.test.mjs)
set_tests_properties(fifth_game_text PROPERTIES LABELS system TIMEOUT 900
                     ENVIRONMENT ZEDCADE=$<TARGET_FILE:zedcade_with_nim>)
