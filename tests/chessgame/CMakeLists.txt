add_library(chess_diagrams STATIC diagrams.c)
target_link_libraries(chess_diagrams PUBLIC game_sargon notation test_support)

zedcade_test(compact_answers chess_diagrams)
zedcade_test(compact_board chess_diagrams)
zedcade_test(chess_quirks chess_diagrams headless)
zedcade_test(chess_rules chess_diagrams)

foreach(name chess_dialogue chess_views)
  zedcade_test(${name} chess_diagrams headless)
  target_sources(${name}_test PRIVATE player.c)
endforeach()
