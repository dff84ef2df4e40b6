if(NOT ZEDCADE_GAMES)
  return()
endif()

add_executable(z80_bench z80_bench.c profile.c)
target_link_libraries(z80_bench PRIVATE z80_rig test_support)
target_compile_definitions(z80_bench PRIVATE
                           BENCH_TSV="${PROJECT_SOURCE_DIR}/tests/data/sargon/bench.tsv")

add_custom_target(bench_z80 COMMAND z80_bench USES_TERMINAL)
add_dependencies(bench_z80 z80)
