add_library(engine_fixture STATIC fixture.c awkward.c)
target_link_libraries(engine_fixture PUBLIC system improved notation test_support)

zedcade_test(exact_answers engine_fixture)
zedcade_test(position engine_fixture)
zedcade_test(exact_search engine_fixture)
zedcade_test(short_cuts engine_fixture)
zedcade_lengthy(exact_answers short_cuts)
if(ZEDCADE_GAMES)
  zedcade_test(differential engine_fixture game_sargon)
  zedcade_test(compact_futility engine_fixture game_sargon)

  # Both engines skip futile moves, so they might share a mistake. Here the compact one skips none.
  zedcade_test(differential_unpruned engine_fixture game_sargon)
  target_sources(differential_unpruned_test PRIVATE differential_test.c)

  file(GLOB compact_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/sargon/compact*.c)
  zedcade_test(deep_endings engine_fixture game_sargon)
  target_sources(deep_endings_test PRIVATE ${compact_sources})
  target_compile_definitions(deep_endings_test PRIVATE COMPACT_MAX_DEPTH=12)
  zedcade_exhaustive(compact_futility differential differential_unpruned deep_endings)
endif()
