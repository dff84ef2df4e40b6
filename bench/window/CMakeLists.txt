if(ZEDCADE_GAMES AND ZEDCADE_HAS_WINDOW)
  add_executable(window_bench window_bench.c)
  target_link_libraries(window_bench PRIVATE window_host modern_host registry)
  add_custom_target(bench_window
    COMMAND xvfb-run -a -s "-screen 0 1920x1080x24" $<TARGET_FILE:window_bench> USES_TERMINAL VERBATIM)
endif()
