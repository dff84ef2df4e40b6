if(ZEDCADE_GAMES)
  add_executable(cube_bench cube_bench.c)
  target_link_libraries(cube_bench PRIVATE cube_solver cube_support)
  add_custom_target(bench_cube USES_TERMINAL VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env "PATH=$ENV{PATH}:/usr/games" $<TARGET_FILE:cube_bench>)
endif()
