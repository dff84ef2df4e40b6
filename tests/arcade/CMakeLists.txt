if(NOT ZEDCADE_GAMES)
  return()
endif()

add_library(cube_support STATIC cube_rows.c cube_match.c)
target_link_libraries(cube_support PUBLIC cube test_support)
target_include_directories(cube_support PUBLIC ..)

zedcade_test(machine machine headless)
zedcade_test(tictactoe_play tictactoe)
zedcade_test(tictactoe_flow tictactoe headless)
zedcade_test(cube_play cube_support)
zedcade_test(cube_flow cube headless)
zedcade_test(cube_solver cube_solver cube_support)
zedcade_test(invaders invaders headless)

add_test(NAME art_tool COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/art_tool.sh $<TARGET_FILE:art_tool>)
set_tests_properties(art_tool PROPERTIES LABELS system)
