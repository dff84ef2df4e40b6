add_library(chess_diagrams STATIC diagrams.c)
target_link_libraries(chess_diagrams PUBLIC game_sargon notation test_support)

zedcade_test(compact_answers chess_diagrams)
