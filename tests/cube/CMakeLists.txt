add_library(cube_support STATIC rows.c match.c)
target_link_libraries(cube_support PUBLIC cube test_support)
target_include_directories(cube_support PUBLIC ..)

zedcade_test(cube_play cube_support)
zedcade_test(cube_flow cube headless)
zedcade_test(cube_solver cube_solver cube_support)
zedcade_test(cube_puzzle cube_solver cube_support)
set_tests_properties(cube_solver cube_puzzle PROPERTIES TIMEOUT 3600) # for the full run
zedcade_test(cube_orders registry headless)
